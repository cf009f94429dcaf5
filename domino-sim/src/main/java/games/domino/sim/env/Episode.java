package games.domino.sim.env;

import games.domino.core.Match;
import games.domino.core.MatchOutcome;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One game, which rests only where the caller has a choice, or at its end. */
final class Episode {
  /** Who plays where. */
  @FunctionalInterface
  interface Seating {
    /** The player at a seat, or null for the caller, who sits at {@code home} at least. */
    @Nullable Player playerAt(int seat, int home);
  }

  private final @Nullable Player[] players;
  private final RandomGenerator random;
  private final MoveLog history = new MoveLog();
  private Match match;

  /** The caller's seat that is on turn, or else that chose last. */
  private int seat;

  /** It takes the same from the stream however it is played, so later deals do not depend on it. */
  private Episode(Rules rules, Seating seating, RandomGenerator stream) {
    match = Match.start(rules, stream.nextLong());
    random = Seeds.generator(stream.nextLong());
    seat = stream.nextInt(rules.players());
    players = new Player[rules.players()];
    for (int other = 0; other < players.length; other++) {
      players[other] = seating.playerAt(other, seat);
    }
    playOn();
  }

  /** The stream's next game in which the caller has a choice to make. */
  static Episode next(Rules rules, Seating seating, RandomGenerator stream) {
    Episode episode;
    do {
      episode = new Episode(rules, seating, stream);
    } while (episode.isOver());
    return episode;
  }

  void play(Move move) {
    make(move);
    playOn();
  }

  private void playOn() {
    while (!match.isOver()) {
      if (match.round().isOver()) {
        match = match.nextRound();
        history.clear();
      }
      PlayerView view = match.view();
      Player player = players[view.seat()];
      if (player != null) {
        make(player.choose(view, random));
      } else if (view.legalMoves().size() == 1) {
        make(view.legalMoves().get(0));
      } else {
        seat = view.seat();
        return;
      }
    }
  }

  private void make(Move move) {
    int mover = match.turn();
    match = match.play(move);
    history.add(mover, move);
  }

  boolean isOver() {
    return match.isOver();
  }

  PlayerView view() {
    return match.view(seat);
  }

  MoveLog history() {
    return history;
  }

  /** By seat: 1 for a win, 0 for a share of a tie or while the game goes on, and else -1. */
  void writeRewards(float[] out) {
    Arrays.fill(out, 0);
    if (!isOver()) {
      return;
    }
    MatchOutcome outcome = match.outcome().orElseThrow();
    OptionalInt winner = outcome.winningSide();
    for (int n = 0; n < out.length; n++) {
      int side = match.rules().sideOf(n);
      if (winner.isPresent()) {
        out[n] = side == winner.getAsInt() ? 1 : -1;
      } else if (!outcome.bestSides().contains(side)) {
        out[n] = -1;
      }
    }
  }
}
