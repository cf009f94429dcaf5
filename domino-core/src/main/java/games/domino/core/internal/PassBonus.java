package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.ScoreReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Bonuses for making others pass. They are scored in play, but never win a match. */
@Immutable
sealed interface PassBonus extends ScoringRule.InPlay {
  static List<PassBonus> of(Options options) {
    List<PassBonus> bonuses = new ArrayList<>();
    if (options.isOn(Option.ALL_PASS)) {
      bonuses.add(new AllPass(options.get(Option.ALL_PASS)));
    }
    if (options.isOn(Option.FIRST_PASS)) {
      bonuses.add(new FirstPass(options.get(Option.FIRST_PASS)));
    }
    return bonuses;
  }

  /** What a placement from this position earns. */
  int earned(Position before);

  @Override
  default int apply(Placement placement, int points) {
    int more = points + earned(placement.before());
    return placement.score().reachesTarget(placement.side(), placement.roundPoints(more))
        ? points
        : more;
  }

  /** For placing a tile when every other seat has passed since one's last. */
  record AllPass(int bonus) implements PassBonus {
    @Override
    public ScoreReason reason() {
      return ScoreReason.ALL_PASS;
    }

    @Override
    public int earned(Position before) {
      return before.lastPlacer() == before.turn() ? bonus : 0;
    }

    @Override
    public Set<Reads> reads() {
      return Set.of(Reads.LAST_PLACER);
    }
  }

  /** For placing the second tile when just the seat between oneself and the opener has passed. */
  record FirstPass(int bonus) implements PassBonus {
    @Override
    public ScoreReason reason() {
      return ScoreReason.FIRST_PASS;
    }

    @Override
    public int earned(Position before) {
      if (before.onTable() != 1) {
        return 0;
      }
      int passes = 0;
      for (Position after : before.path()) {
        passes += after.lastMove() == Moves.PASS ? 1 : 0;
      }
      Layout line = before.layout();
      boolean openedWithDouble = line.value(Moves.LEFT) == line.value(Moves.RIGHT);
      return passes != 1 ? 0 : openedWithDouble ? bonus : 2 * bonus;
    }

    @Override
    public Set<Reads> reads() {
      return Set.of(Reads.OPENING);
    }
  }
}
