package games.domino.sim.bots;

import com.google.common.base.Suppliers;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A Java entrant with a copy of its classes for each chair, or with processes if it is isolated. No
 * static field can then carry a hand to another seat, or be raced for by two threads. None of its
 * code runs in this JVM until it is loaded, or enters a run that does not isolate it.
 */
public final class CopiedBot implements Bot {
  private final BotCode code;
  private final PlayerMaker maker;
  private final Supplier<Supplier<Player>> original;

  CopiedBot(BotCode code, PlayerMaker maker) {
    this.code = code;
    this.maker = maker;
    original = Suppliers.memoize(() -> maker.load(code.original()));
  }

  /**
   * Loads the first copy now, and returns this bot.
   *
   * @throws IllegalArgumentException if it cannot make players
   */
  @CanIgnoreReturnValue
  public CopiedBot load() {
    var unused = original.get();
    return this;
  }

  @Override
  public Entry enter(Conditions conditions) {
    if (conditions.settings().isolated()) {
      return new IsolatedBot(new HostLines.Parcel(code.parts(), maker), conditions);
    }
    Lines prints = conditions.log().javaPrints();
    JavaPrints.sendTo(prints);
    try {
      // Now, so that a failure is one clear error and not a forfeit in every game.
      load();
    } finally {
      JavaPrints.sendTo(null);
      if (prints != null) {
        prints.endLine();
      }
    }
    AtomicBoolean traceShown = new AtomicBoolean();
    AtomicBoolean sharingShown = new AtomicBoolean();
    return seat ->
        new GuardedChair(() -> new Copy(conditions, sharingShown), conditions, traceShown);
  }

  /** Makes the players of one chair. */
  private final class Copy implements Supplier<Player> {
    private final BotLog log;
    private final AtomicBoolean sharingShown;
    private Supplier<Player> players = original.get();

    Copy(Conditions conditions, AtomicBoolean sharingShown) {
      this.sharingShown = sharingShown;
      log = conditions.log();
      try {
        if (!code.takeOriginal()) {
          players = maker.load(code.newCopy());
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
            String clash = code.takeClash();
            if (clash != null) {
              log.note(clash);
            }
          }
        }
      };
    }

    private void shareOriginal() {
      players = original.get();
      if (!sharingShown.getAndSet(true)) {
        log.note(
            "has a native library, which Java loads only once, so its seats share static fields;"
                + " --isolate keeps them apart");
      }
    }
  }
}
