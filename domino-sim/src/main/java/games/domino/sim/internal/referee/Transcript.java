package games.domino.sim.internal.referee;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.Rules;
import games.domino.core.ScoreItem;
import games.domino.core.ScoreReason;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.text.Text;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A replayed game, move by move, for people. */
public final class Transcript {
  private static final String INDENT = "     ";

  private final Replay replay;
  private final Rules rules;
  private final boolean onALine;
  private final PrintWriter out;

  private Transcript(Replay replay, PrintWriter out) {
    this.replay = replay;
    this.out = out;
    rules = replay.played().match().rules();
    onALine = rules.layoutRule() == LayoutRule.LINE;
  }

  public static void print(Replay replay, PrintWriter out) {
    new Transcript(replay, out).printGame();
  }

  private void printGame() {
    out.println("Game " + replay.game() + " of " + rules);
    for (GameState round : replay.played().match().rounds()) {
      out.println();
      if (!rules.isSingleRound()) {
        out.println(
            "Round " + (round.context().round() + 1) + ", scores " + round.context().scores());
      }
      GameState start = GameState.of(rules, round.deal(), round.context());
      printDeal(start);
      out.println();
      printMoves(start, round.history());
      if (!onALine) {
        printBoard(round.board());
      }
      round.outcome().ifPresent(this::printOutcome);
    }
    Scorecard card = replay.played().card();
    String how = card.isForfeit() ? card.note() : card.ending().toString();
    out.println();
    out.println(
        ("Result: " + winner(card) + " (" + how + "), ")
            + (rules.lowestWins() ? "penalty points " : "points ")
            + Ints.join(" to ", card.points()));
  }

  private String winner(Scorecard card) {
    if (card.winnerSide() != Scorecard.NOBODY) {
      return side(card.winnerSide()) + " wins";
    }
    return rules.isSingleRound() || card.isForfeit()
        ? "no winner"
        : IntStream.range(0, rules.sides())
            .filter(side -> card.share(side) > 0)
            .mapToObj(this::side)
            .collect(joining(" and ", "", " tie"));
  }

  /** The tiles as play finds them, once any is set aside. */
  private void printDeal(GameState start) {
    if (!onALine) {
      out.println("engine: " + start.board().center().orElseThrow());
    } else if (rules.noBlank()) {
      out.println("set aside: 0-0");
    }
    for (int seat = 0; seat < rules.players(); seat++) {
      String name =
          seat < replay.seats().size() ? replay.seats().get(seat) : side(rules.sideOf(seat));
      out.println("seat " + seat + ", " + name + ": " + words(start.hand(seat)));
    }
    out.println(("boneyard: " + words(start.boneyard())).strip());
  }

  private void printMoves(GameState start, List<PlayedMove> history) {
    int width = 4;
    for (PlayedMove played : history) {
      width = Math.max(width, played.move().toString().length());
    }
    GameState state = start;
    int number = 0;
    for (PlayedMove played : history) {
      state = state.play(played.move());
      String move = Strings.padEnd(played.move().toString(), width, ' ');
      String detail = effect(played, state) + points(played);
      out.println(
          String.format(Locale.ROOT, "%3d. seat %d  %s  %s", ++number, played.seat(), move, detail)
              .stripTrailing());
    }
  }

  private String effect(PlayedMove played, GameState after) {
    if (played.move().tile().isPresent()) {
      return onALine
          ? after.line().toString()
          : after.board().arms().get(played.move().arm().orElseThrow()).toString();
    }
    if (played.move().isPass() && rules.layoutRule() == LayoutRule.TRAINS) {
      return after.board().arms().get(played.seat()).toString();
    }
    return played.drawnTile().map(tile -> "takes " + tile).orElse("");
  }

  private static String points(PlayedMove played) {
    return played.breakdown().isEmpty()
        ? ""
        : "  (scores " + played.points() + ": " + reasons(played.breakdown(), played.side()) + ")";
  }

  private void printBoard(Board board) {
    for (Arm arm : board.arms()) {
      String whose =
          board.layout() == LayoutRule.FOOT
              ? "from " + arm.root()
              : arm.owner().isPresent() ? "seat " + arm.owner().getAsInt() : "Mexican";
      out.println(INDENT + Strings.padEnd(whose, 11, ' ') + arm);
    }
  }

  private void printOutcome(Outcome outcome) {
    out.println(INDENT + outcome);
    List<ScoreItem> breakdown = outcome.breakdown();
    for (int side = 0; side < rules.sides(); side++) {
      int scorer = side;
      List<ScoreItem> items = breakdown.stream().filter(item -> item.side() == scorer).toList();
      if (!items.stream().allMatch(Transcript::isShownByOutcome)) {
        out.println(INDENT + side(side) + ": " + reasons(items, side));
      }
    }
  }

  private static boolean isShownByOutcome(ScoreItem item) {
    return item.reason() == ScoreReason.PIPS || item.reason() == ScoreReason.PENALTY;
  }

  /** An item names its side only if that is another. */
  private static String reasons(List<ScoreItem> items, int side) {
    return items.stream().map(item -> reason(item, side)).collect(joining(", "));
  }

  private static String reason(ScoreItem item, int side) {
    String name =
        item.reason() == ScoreReason.HOUSE
            ? Text.visible(item.label())
            : Ascii.toLowerCase(item.reason().name()).replace('_', '-');
    return name + " " + item.points() + (item.side() == side ? "" : " to side " + item.side());
  }

  private String side(int side) {
    return side < replay.players().size() ? replay.players().get(side) : "side " + side;
  }

  private static String words(List<?> items) {
    return Joiner.on(' ').join(items);
  }
}
