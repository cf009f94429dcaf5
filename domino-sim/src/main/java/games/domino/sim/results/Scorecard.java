package games.domino.sim.results;

import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Outcome;
import games.domino.core.Tile;
import java.util.List;

/**
 * How one game went, whoever played it.
 *
 * @param winnerSide {@link #NOBODY} for a tie, and for a forfeit among more than two sides
 * @param forfeitSide {@link #NOBODY} unless the game was forfeited
 */
@SuppressWarnings("ArrayRecordComponent") // One is made for each game, and none is compared.
public record Scorecard(
    int leader,
    GameEnding ending,
    int winnerSide,
    int forfeitSide,
    int[] points,
    int[] pips,
    int rounds,
    int plays,
    int draws,
    String note) {
  public static final int NOBODY = -1;

  /** What a game is worth, in units that two, three or four sides can share. */
  public static final int POINT = 12;

  /** How the cause of a forfeit on time begins. Only such a row depends on the clock. */
  public static final String TIMEOUT = "timeout";

  /** The card of a game that was played to its end. */
  public static Scorecard of(Match match) {
    Outcome outcome = match.round().outcome().orElseThrow();
    int[] points = new int[match.rules().sides()];
    int[] pips = new int[points.length];
    List<Integer> earlier = match.round().context().scores();
    for (int side = 0; side < points.length; side++) {
      points[side] = earlier.get(side) + outcome.points(side);
      pips[side] = outcome.pips(side);
    }
    GameEnding ending =
        match.round().context().target() > 0
            ? GameEnding.TARGET
            : outcome.ending() == Ending.OUT ? GameEnding.OUT : GameEnding.BLOCKED;
    return counted(match, ending, outcome.winningSide().orElse(NOBODY), NOBODY, points, pips, "");
  }

  /** The card of a game that the seat on turn has lost by misbehaving. */
  public static Scorecard forfeit(Match match, String cause) {
    int[] points = new int[match.rules().sides()];
    int[] pips = new int[points.length];
    for (int seat = 0; seat < match.rules().players(); seat++) {
      int side = match.rules().sideOf(seat);
      points[side] = match.score(side);
      pips[side] += match.round().hand(seat).stream().mapToInt(Tile::pips).sum();
    }
    int loser = match.rules().sideOf(match.turn());
    int winner = points.length == 2 ? 1 - loser : NOBODY;
    String note = forfeitNote(loser, cause);
    return counted(match, GameEnding.FORFEIT, winner, loser, points, pips, note);
  }

  /**
   * A side's part of the game's {@link #POINT}. Without a winner, the sides that did not lose share
   * it.
   */
  public int share(int side) {
    if (winnerSide != NOBODY) {
      return side == winnerSide ? POINT : 0;
    }
    return side == forfeitSide ? 0 : POINT / (points.length - (forfeitSide == NOBODY ? 0 : 1));
  }

  public boolean isForfeitOnTime() {
    return note.startsWith(forfeitNote(forfeitSide, TIMEOUT));
  }

  private static String forfeitNote(int side, String cause) {
    return "side " + side + " forfeits: " + cause;
  }

  private static Scorecard counted(
      Match match,
      GameEnding ending,
      int winner,
      int loser,
      int[] points,
      int[] pips,
      String note) {
    GameState last = match.round();
    int leader = last.leader();
    int plays = last.playCount();
    int draws = last.drawCount();
    int earlierRounds = last.context().round();
    if (earlierRounds > 0) {
      List<GameState> rounds = match.rounds();
      leader = rounds.get(0).leader();
      for (GameState round : rounds.subList(0, earlierRounds)) {
        plays += round.playCount();
        draws += round.drawCount();
      }
    }
    return new Scorecard(
        leader, ending, winner, loser, points, pips, earlierRounds + 1, plays, draws, note);
  }
}
