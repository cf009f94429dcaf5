package games.domino.core.house;

import games.domino.core.HouseRule;
import games.domino.core.Points;
import games.domino.core.SpectatorView;
import java.util.OptionalInt;
import java.util.function.BiConsumer;

/** A house rule made of lambdas. */
public record Hooks(
    String name,
    BiConsumer<SpectatorView, Points> move,
    BiConsumer<SpectatorView, Points> round,
    OptionalInt opener)
    implements HouseRule {
  public static Hooks afterMove(BiConsumer<SpectatorView, Points> hook) {
    return new Hooks("test", hook, (table, points) -> {}, OptionalInt.empty());
  }

  public static Hooks afterRound(BiConsumer<SpectatorView, Points> hook) {
    return new Hooks("test", (table, points) -> {}, hook, OptionalInt.empty());
  }

  static Hooks opening(int seat) {
    return new Hooks("test", (table, points) -> {}, (table, points) -> {}, OptionalInt.of(seat));
  }

  Hooks named(String other) {
    return new Hooks(other, move, round, opener);
  }

  @Override
  public void afterMove(SpectatorView table, Points points) {
    move.accept(table, points);
  }

  @Override
  public void afterRound(SpectatorView table, Points points) {
    round.accept(table, points);
  }

  @Override
  public OptionalInt nextOpener(SpectatorView table) {
    return opener;
  }
}
