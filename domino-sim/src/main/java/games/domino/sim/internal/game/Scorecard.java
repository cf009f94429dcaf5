package games.domino.sim.internal.game;

import com.google.common.primitives.Ints;
import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchEnding;
import games.domino.core.MatchOutcome;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import games.domino.sim.internal.text.Names;
import java.util.Arrays;
import java.util.List;

/**
 * How one game went, whoever played it.
 *
 * @param winnerSide {@link #NOBODY} for a tie, and for a forfeit among more than two sides
 * @param forfeitSide {@link #NOBODY} unless the game was forfeited
 * @param sharers a bit for each side that has a part of the game's point
 */
@SuppressWarnings("ArrayRecordComponent") // One is made for each game, and none is compared.
public record Scorecard(
    int leader,
    GameEnding ending,
    int winnerSide,
    int forfeitSide,
    int sharers,
    int[] points,
    int[] pips,
    int rounds,
    int plays,
    int draws,
    String note) {
  public static final int NOBODY = -1;

  /** What a game is worth, in units that up to eight sides can share. */
  public static final int POINT = 840;

  /** How the cause of a forfeit on time begins. */
  public static final String TIMEOUT = "timeout";

  /** How the cause begins if a bot has used up what it is given, such as its heap. */
  public static final String OUT_OF = "ran out of its";

  /** The card of a game that was played to its end. */
  public static Scorecard of(Match match) {
    Outcome last = match.round().outcome().orElseThrow();
    boolean single = match.rules().isSingleRound();
    int[] points = new int[match.rules().sides()];
    int[] pips = new int[points.length];
    for (int side = 0; side < points.length; side++) {
      points[side] = single ? last.points(side) : match.score(side);
      pips[side] = last.pips(side);
    }
    if (single) {
      GameEnding ending = last.ending() == Ending.OUT ? GameEnding.OUT : GameEnding.BLOCKED;
      return counted(match, ending, last.winningSide().orElse(NOBODY), NOBODY, points, pips, "");
    }
    MatchOutcome whole = match.outcome().orElseThrow();
    GameEnding ending =
        whole.ending() == MatchEnding.ROUNDS ? GameEnding.ROUNDS : GameEnding.TARGET;
    return counted(match, ending, whole.winningSide().orElse(NOBODY), NOBODY, points, pips, "");
  }

  /** The card of a game that a side has lost by misbehaving. */
  public static Scorecard forfeit(Match match, int loser, String cause) {
    Rules rules = match.rules();
    int[] points = new int[rules.sides()];
    int[] pips = new int[points.length];
    for (int seat = 0; seat < rules.players(); seat++) {
      int side = rules.sideOf(seat);
      points[side] = match.score(side);
      pips[side] += rules.weight(match.round().hand(seat));
    }

    int winner = points.length == 2 ? 1 - loser : NOBODY;
    String note = new ForfeitNote(loser, cause).toString();
    return counted(match, GameEnding.FORFEIT, winner, loser, points, pips, note);
  }

  /**
   * Who shares a game's point, from what its row says: the winner, or all but the side that
   * forfeited, or all in a tied round, or those with the best total in a tied match.
   */
  public static int sharers(Rules rules, int winner, int forfeiter, int[] points) {
    if (winner != NOBODY) {
      return 1 << winner;
    }
    int all = (1 << points.length) - 1;
    if (forfeiter != NOBODY) {
      return all & ~(1 << forfeiter);
    }
    if (rules.isSingleRound()) {
      return all;
    }
    int best = rules.lowestWins() ? Ints.min(points) : Ints.max(points);
    int tied = 0;
    for (int side = 0; side < points.length; side++) {
      tied |= points[side] == best ? 1 << side : 0;
    }
    return tied;
  }

  /** A side's part of the game's {@link #POINT}. */
  public int share(int side) {
    int part = winnerSide == NOBODY ? POINT / Integer.bitCount(sharers) : POINT;
    return (sharers >> side & 1) * part;
  }

  /** Whether both tell of the same result. A file may have changed a note's letter case. */
  public boolean agreesWith(Scorecard other) {
    return leader == other.leader
        && ending == other.ending
        && winnerSide == other.winnerSide
        && Arrays.equals(points, other.points)
        && Arrays.equals(pips, other.pips)
        && rounds == other.rounds
        && plays == other.plays
        && draws == other.draws
        && (note.equals(other.note) || Names.areSame(Names.asRead(note), Names.asRead(other.note)));
  }

  public boolean isForfeit() {
    return ending == GameEnding.FORFEIT;
  }

  /** Why the game was forfeited; empty if it was not. */
  public String cause() {
    return ForfeitNote.parse(note).cause();
  }

  /**
   * Whether it was forfeited for lack of time or memory, which need not strike the same game again.
   */
  public boolean isForfeitByChance() {
    return cause().startsWith(TIMEOUT) || cause().startsWith(OUT_OF);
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
    int rounds = last.context().round() + 1;
    if (rounds > 1) {
      List<GameState> earlier = match.rounds().subList(0, rounds - 1);
      leader = earlier.get(0).leader();
      for (GameState round : earlier) {
        plays += round.playCount();
        draws += round.drawCount();
      }
    }
    int sharers = sharers(match.rules(), winner, loser, points);
    return new Scorecard(
        leader, ending, winner, loser, sharers, points, pips, rounds, plays, draws, note);
  }
}
