package games.domino.sim.referee;

import com.google.common.base.Joiner;
import com.google.common.primitives.Ints;
import games.domino.core.GameState;
import games.domino.core.PlayedMove;
import games.domino.core.Rules;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Scorecard;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** A replayed game, move by move, for people. */
public final class Transcript {
  private Transcript() {}

  public static void print(Replay replay, PrintWriter out) {
    Rules rules = replay.played().match().rules();
    out.println("Game " + replay.game() + " of " + rules);
    for (GameState round : replay.played().match().rounds()) {
      out.println();
      if (rules.target() > 0) {
        out.println(
            "Round " + (round.context().round() + 1) + ", scores " + round.context().scores());
      }
      printRound(replay, round, out);
    }
    Scorecard card = replay.played().card();
    String winner =
        card.winnerSide() == Scorecard.NOBODY
            ? "no winner"
            : side(replay, card.winnerSide()) + " wins";
    String how = card.ending() == GameEnding.FORFEIT ? card.note() : card.ending().toString();
    out.println();
    out.println("Result: " + winner + " (" + how + "), points " + Ints.join(" to ", card.points()));
  }

  private static void printRound(Replay replay, GameState round, PrintWriter out) {
    Rules rules = round.rules();
    for (int seat = 0; seat < rules.players(); seat++) {
      out.println(
          "seat "
              + seat
              + ", "
              + side(replay, rules.sideOf(seat))
              + ": "
              + words(round.deal().hand(seat)));
    }
    out.println(("boneyard: " + words(round.deal().boneyard())).strip());
    out.println();
    GameState state = GameState.of(rules, round.deal(), round.context());
    int number = 0;
    for (PlayedMove played : round.history()) {
      state = state.play(played.move());
      String detail =
          played.move().tile().isPresent()
              ? state.line() + (played.points() > 0 ? "  (scores " + played.points() + ")" : "")
              : played.drawnTile().map(tile -> "takes " + tile).orElse("");
      out.println(
          String.format(
                  Locale.ROOT,
                  "%3d. seat %d  %-4s  %s",
                  ++number,
                  played.seat(),
                  played.move(),
                  detail)
              .stripTrailing());
    }
    round.outcome().ifPresent(outcome -> out.println("     " + outcome));
  }

  private static String side(Replay replay, int side) {
    return side < replay.players().size() ? replay.players().get(side) : "side " + side;
  }

  private static String words(List<?> items) {
    return Joiner.on(' ').join(items);
  }
}
