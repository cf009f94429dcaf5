package games.domino.core.testkit;

import games.domino.core.Deal;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rules once more, in the plainest code and with none of the library's. It checks the library
 * under rules that no recorded game has, and with a fault it checks the contract. This class
 * strings rounds into a match; a {@link PlainRound} moves the tiles, and {@link PlainScores}
 * counts.
 */
final class PlainEngine implements EngineAdapter.Game {
  private final Rules rules;
  private final EngineFault fault;
  private final PlainScores scores;
  private PlainRound round;
  private int number;

  private PlainEngine(Rules rules, String deal, EngineFault fault) {
    this.rules = rules;
    this.fault = fault;
    scores = new PlainScores(rules, fault);
    round = deal(Deal.parse(deal), PlainRound.NOBODY);
  }

  static EngineAdapter with(EngineFault fault) {
    return (rules, deal) -> new PlainEngine(Rules.parse(rules), deal, fault);
  }

  @Override
  public void nextRound(String deal) {
    PlainRound last = round;
    number++;
    round = deal(Deal.parse(deal), nextLeader());
    if (fault == EngineFault.KEEPS_ENDS_BETWEEN_ROUNDS) {
      round.open.putAll(last.open);
    }
  }

  private int nextLeader() {
    boolean tie = scores.winner == PlainRound.NOBODY;
    if (rules.love() && (tie || scores.wiped)) {
      return PlainRound.NOBODY;
    }
    return switch (rules.leadRule()) {
      case OPENING -> PlainRound.NOBODY;
      case ROTATE -> (round.opener + 1) % rules.players();
      case WINNER -> tie ? round.opener : scores.winner;
    };
  }

  private PlainRound deal(Deal deal, int leader) {
    int lower = fault == EngineFault.KEEPS_THE_FIRST_ENGINE ? 0 : number;
    int value = rules.highestValue() - lower % (rules.highestValue() + 1);
    Tile engine = Tile.of(value, value);
    return switch (rules.layoutRule()) {
      case LINE -> new PlainLine(rules, fault, deal, leader);
      case FOOT -> new PlainFoot(rules, fault, deal, leader, engine);
      case TRAINS -> new PlainTrains(rules, fault, deal, leader, engine);
    };
  }

  @Override
  public List<String> legalMoves() {
    if (fault == EngineFault.CRASHES_AFTER_THE_WINNING_PLAY && round.out != PlainRound.NOBODY) {
      throw new IllegalStateException("the winner has no tiles");
    }
    return round.over ? List.of() : round.legalMoves();
  }

  @Override
  public void play(String move) {
    int seat = round.turn;
    boolean placed = round.play(move);
    boolean awardIsDue = !placed || !(round instanceof PlainLine line) || scores.count(line, seat);
    if (scores.reachedTarget() && !rules.playOut()) {
      round.over = true;
    } else if (round.over) {
      scores.settle(round, number, awardIsDue);
    }
  }

  @Override
  public int score(int side) {
    return scores.totals[side];
  }

  @Override
  public OptionalInt winningSide() {
    OptionalInt winner =
        rules.target() == 0 && rules.rounds() == 0 ? scores.roundWinner() : scores.leader();
    return winner.isEmpty() && fault == EngineFault.FIRST_SIDE_WINS_A_TIE
        ? OptionalInt.of(0)
        : winner;
  }
}
