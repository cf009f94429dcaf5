package games.domino.core.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import org.jspecify.annotations.Nullable;

/**
 * The one door between the public values and the engine, for the library's other packages. The
 * public package installs it as the class {@link Rules} is initialised.
 */
public abstract class Access {
  private static volatile @Nullable Access installed;

  public static void install(Access access) {
    checkState(installed == null, "the door is installed already");
    installed = access;
  }

  public static Access get() {
    return Constant.DOOR;
  }

  /** A final field, so that the JIT compiler sees through the door. */
  private static final class Constant {
    static final Access DOOR = awaitInstalled();
  }

  /** A failure here would last for the life of the JVM, so it relies on no earlier call. */
  private static Access awaitInstalled() {
    requireNonNull(Rules.draw());
    return requireNonNull(installed);
  }

  public abstract Variant variant(Rules rules);

  public abstract Position position(GameState state);

  public abstract GameState state(Rules rules, Position position);

  public abstract Observation observation(PlayerView view);

  public abstract int code(Move move);

  public abstract Move move(int code);
}
