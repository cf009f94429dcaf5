package games.domino.core.house;

import games.domino.core.HouseRule;
import games.domino.core.PlayedMove;
import games.domino.core.Points;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/**
 * Scores by a hash of all that it can see, the order of the moves and the target included, so that
 * no shortcut is safe under it. Some salts give amounts beyond any built-in bound.
 */
public record ArbitraryRule(int salt) implements HouseRule {
  /** The one that is registered. Stored saves name it, so its scoring must never change. */
  public ArbitraryRule() {
    this(0);
  }

  @Override
  public String name() {
    return salt == 0 ? "arbitrary" : "arbitrary-" + salt;
  }

  @Override
  public void afterMove(SpectatorView table, Points points) {
    if (salt % 3 != 1) {
      add(table, points);
    }
  }

  @Override
  public void afterRound(SpectatorView table, Points points) {
    add(table, points);
  }

  @Override
  public OptionalInt nextOpener(SpectatorView table) {
    RandomGenerator hash = hash(table);
    return hash.nextInt(2) == 0
        ? OptionalInt.empty()
        : OptionalInt.of(hash.nextInt(table.rules().players()));
  }

  private void add(SpectatorView table, Points points) {
    RandomGenerator hash = hash(table);
    int scale = salt % 5 == 4 && table.isOver() ? 1_000_000 : 1;
    while (hash.nextInt(3) == 0) {
      int side = hash.nextInt(table.rules().sides());
      points.add(side, scale * (hash.nextInt(12) - 4), "label " + hash.nextInt(2));
    }
  }

  private RandomGenerator hash(SpectatorView table) {
    long hash = Seeds.derive(salt, table.context().target());
    for (PlayedMove played : table.history()) {
      hash = Seeds.derive(hash, played.move().toString().hashCode());
    }
    hash = Seeds.derive(hash, table.scores().hashCode());
    return Seeds.generator(Seeds.derive(hash, table.revealedHands().toString().hashCode()));
  }
}
