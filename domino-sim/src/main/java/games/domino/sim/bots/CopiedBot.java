package games.domino.sim.bots;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A Java entrant with a copy of its classes for each chair, as a program has a process. No static
 * field can then carry a hand to another seat, or be raced for by two threads.
 */
final class CopiedBot implements Bot {
  private final BotCode code;
  private final Supplier<Player> original;
  private final Function<ClassLoader, Supplier<Player>> load;

  /** {@code load} does for another copy of the code what gave {@code original}. */
  CopiedBot(BotCode code, Supplier<Player> original, Function<ClassLoader, Supplier<Player>> load) {
    this.code = code;
    this.original = original;
    this.load = load;
  }

  @Override
  public Entry enter(Conditions conditions) {
    AtomicBoolean traceShown = new AtomicBoolean();
    AtomicBoolean sharingShown = new AtomicBoolean();
    return () -> new GuardedChair(() -> new Copy(conditions, sharingShown), conditions, traceShown);
  }

  /** Makes the players of one chair. */
  private final class Copy implements Supplier<Player> {
    private final Consumer<String> log;
    private final AtomicBoolean sharingShown;
    private Supplier<Player> players = original;

    Copy(Conditions conditions, AtomicBoolean sharingShown) {
      this.sharingShown = sharingShown;
      log = text -> conditions.log().accept(conditions.name() + " " + text);
      try {
        if (!code.takeOriginal()) {
          players = load.apply(code.newCopy());
        }
      } catch (Throwable thrown) {
        Faults.throwIfOutOfMemory(thrown);
        if (!Faults.isNativeLibraryTaken(thrown)) {
          throw new BotFailure(
              "cannot load " + conditions.name() + " for another seat: " + Faults.trace(thrown),
              thrown);
        }
        shareOriginal();
      }
    }

    @Override
    public Player get() {
      return new Player() {
        private @Nullable Player player;

        @Override
        public Move choose(PlayerView view, RandomGenerator random) {
          try {
            if (player == null) {
              player = players.get();
            }
            return player.choose(view, random);
          } catch (UnsatisfiedLinkError e) {
            if (!Faults.isNativeLibraryTaken(e)) {
              throw e;
            }
            shareOriginal();
            player = players.get();
            return player.choose(view, random);
          } finally {
            code.showClash(log);
          }
        }
      };
    }

    private void shareOriginal() {
      players = original;
      if (!sharingShown.getAndSet(true)) {
        log.accept(
            "has a native library, which Java loads only once, so its seats share static fields");
      }
    }
  }
}
