package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.ScoreReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Bonuses that are added to the winner's award. */
@Immutable
sealed interface WinBonus extends ScoringRule.AtEnd {
  static List<WinBonus> of(Options options) {
    List<WinBonus> bonuses = new ArrayList<>();
    if (options.isOn(Option.CAPICUA)) {
      bonuses.add(new Capicua(options.get(Option.CAPICUA)));
    }
    if (options.isOn(Option.CHUCHAZO)) {
      bonuses.add(new Chuchazo(options.get(Option.CHUCHAZO)));
    }
    if (options.get(Option.PREMIOS)) {
      bonuses.add(new Premio());
    }
    return bonuses;
  }

  /** For going out with a tile, no double, that fits both ends by different halves. */
  record Capicua(int bonus) implements WinBonus {
    @Override
    public ScoreReason reason(Result result) {
      return ScoreReason.CAPICUA;
    }

    @Override
    public int apply(Result result, int side, int points) {
      return points
          + (result.wentOutOnBothEnds() && !Tiles.isDouble(result.lastTile()) ? bonus : 0);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points + bonus;
    }

    @Override
    public Set<Reads> reads() {
      return Set.of();
    }
  }

  /** For going out with the double blank. */
  record Chuchazo(int bonus) implements WinBonus {
    @Override
    public ScoreReason reason(Result result) {
      return ScoreReason.CHUCHAZO;
    }

    @Override
    public int apply(Result result, int side, int points) {
      return points + (result.lastTile() == Tiles.DOUBLE_BLANK ? bonus : 0);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points + (position.held().contains(Tiles.DOUBLE_BLANK) ? bonus : 0);
    }

    @Override
    public Set<Reads> reads() {
      return Set.of();
    }
  }

  /** 100, 75, 50 and 25 for winning a game's first four rounds. */
  record Premio() implements WinBonus {
    @Override
    public ScoreReason reason(Result result) {
      return ScoreReason.PREMIO;
    }

    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points + 25 * Math.max(4 - position.setup().score().round(), 0);
    }

    @Override
    public Set<Reads> reads() {
      return Set.of();
    }
  }
}
