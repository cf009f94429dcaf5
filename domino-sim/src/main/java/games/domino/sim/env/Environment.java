package games.domino.sim.env;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A batch of games that are stepped together, and written into the caller's buffers as a {@link
 * ViewEncoder} gives them. An episode is a whole game: a match, if the rules have one.
 *
 * <p>The caller is asked only where it has a choice. Its forced moves are made for it, and a game
 * in which it never has a choice is left out. A game that has ended starts afresh at the next step,
 * which ignores its action. A seed gives the same episodes for the same actions, whatever else is
 * in the batch. If another player throws, so does the step, and the batch must then be reset. An
 * instance is for one thread at a time.
 *
 * <p>The buffers of seats and rewards use the table's own seat numbers, as {@link PlayerView#seat}
 * does, whereas an observation counts seats from the one observed. So the caller's own reward is
 * {@code rewards[seat]} in a game's row, not {@code rewards[0]}.
 *
 * @since 0.2.0
 */
public final class Environment {
  private final ViewEncoder encoder;
  private final Episode.Seating seating;
  private final StepBuffers buffers;

  // By index in the batch.
  private final @Nullable RandomGenerator[] streams;
  private final @Nullable Episode[] episodes;
  private final @Nullable Move[] chosen;

  private Environment(Builder builder, StepBuffers buffers) {
    this.encoder = builder.encoder;
    this.seating = builder.seating();
    this.buffers = buffers;
    streams = new RandomGenerator[builder.size];
    episodes = new Episode[builder.size];
    chosen = new Move[builder.size];
  }

  /**
   * {@return a builder, set for self-play: the caller plays every seat}
   *
   * @param encoder gives the rules, and the sizes of the buffers
   * @param size how many games are played at once, at least 1
   * @throws IllegalArgumentException if the size is below 1
   */
  public static Builder builder(ViewEncoder encoder, int size) {
    checkArgument(size >= 1, "a batch needs at least 1 environment, not %s", size);
    return new Builder(requireNonNull(encoder, "encoder"), size);
  }

  /**
   * Seeds every game and starts it.
   *
   * @param seed the seed at index 0; each later index gets the next number
   */
  public void reset(long seed) {
    for (int index = 0; index < episodes.length; index++) {
      reset(index, seed + index);
    }
  }

  /**
   * Seeds one game and starts it.
   *
   * @param index its place in the batch
   * @param seed decides the deals, the caller's seats and the other players' randomness, in this
   *     episode and all that follow at this index
   */
  public void reset(int index, long seed) {
    streams[index] = Seeds.generator(seed);
    restart(index);
  }

  /**
   * Drops one game, ended or not, and starts the next from its seed.
   *
   * @param index its place in the batch
   * @throws IllegalStateException if it has never been reset
   */
  public void restart(int index) {
    Episode episode = Episode.next(encoder.rules(), seating, started(streams[index], index));
    episodes[index] = episode;
    buffers.write(index, episode);
  }

  /**
   * Makes one move in each game, and plays on to the caller's next choice or the game's end.
   *
   * @param actions one for each game, from the buffer's position, which does not move
   * @throws IllegalArgumentException naming the index and the action, if one is not legal; then no
   *     game has moved
   * @throws IllegalStateException if a game has never been reset
   */
  public void step(IntBuffer actions) {
    checkArgument(
        actions.remaining() == episodes.length,
        "%s environments need an action each, not %s in all",
        episodes.length,
        actions.remaining());
    for (int index = 0; index < episodes.length; index++) {
      chosen[index] = move(index, actions.get(actions.position() + index));
    }
    for (int index = 0; index < episodes.length; index++) {
      Move move = chosen[index];
      if (move == null) {
        restart(index);
      } else {
        Episode episode = episode(index);
        episode.play(move);
        buffers.write(index, episode);
      }
    }
  }

  /**
   * {@return the view that a game's observation was made from, for a search or another player}
   *
   * @param index its place in the batch
   * @throws IllegalStateException if it has never been reset
   */
  public PlayerView view(int index) {
    return episode(index).view();
  }

  /** Null if the game has ended. */
  private @Nullable Move move(int index, int action) {
    Episode episode = episode(index);
    try {
      return episode.isOver() ? null : encoder.legalMove(episode.view(), action);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("environment " + index + ": " + e.getMessage(), e);
    }
  }

  private Episode episode(int index) {
    return started(episodes[index], index);
  }

  private static <T> T started(@Nullable T state, int index) {
    checkState(state != null, "environment %s must be reset first", index);
    return state;
  }

  /** Says who plays the seats that the caller does not. */
  public static final class Builder {
    private final ViewEncoder encoder;
    private final int size;
    private @Nullable Supplier<? extends Player> opponent;
    private @Nullable Supplier<? extends Player> partner;

    private Builder(ViewEncoder encoder, int size) {
      this.encoder = encoder;
      this.size = size;
    }

    /**
     * Gives the other sides to a player. The caller's side is drawn anew for each episode.
     *
     * @param opponent asked for a player for each episode and seat, such as {@code
     *     Players::tracker} or a {@link games.domino.core.player.PlayerSpec}
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder opponent(Supplier<? extends Player> opponent) {
      this.opponent = requireNonNull(opponent, "opponent");
      return this;
    }

    /**
     * Gives the caller's partner's seat to a player. Without one the caller plays both seats of its
     * side, as an entrant of a tournament does.
     *
     * @param partner asked for a player for each episode
     * @return this builder
     * @throws IllegalArgumentException if the rules have no teams
     */
    @CanIgnoreReturnValue
    public Builder partner(Supplier<? extends Player> partner) {
      checkArgument(
          encoder.rules().teams(), "%s has no teams, so there is no partner", encoder.rules());
      this.partner = requireNonNull(partner, "partner");
      return this;
    }

    /**
     * {@return an environment, to be reset before its first step} From its position to its limit,
     * each buffer must hold exactly one row for each game. A buffer that is shared with another
     * language needs the native byte order.
     *
     * @param observations rows of {@link ViewEncoder#observationSize}
     * @param masks rows of {@link ViewEncoder#actionCount}
     * @param seats the table's number of the seat that is observed: the one on turn, or at the end
     *     the one that chose last
     * @param rewards rows of one for each seat, by the table's numbers: 0 until the game ends, and
     *     then 1 for the winners, 0 for those who share a tie, and -1 for the rest
     * @param ended 1 if the game has just ended, and else 0
     * @throws IllegalArgumentException if a buffer is read-only or has another size
     */
    public Environment build(
        FloatBuffer observations,
        ByteBuffer masks,
        IntBuffer seats,
        FloatBuffer rewards,
        ByteBuffer ended) {
      return new Environment(
          this, new StepBuffers(encoder, size, observations, masks, seats, rewards, ended));
    }

    /** Of the players as they are now, whatever becomes of the builder. */
    private Episode.Seating seating() {
      Rules rules = encoder.rules();
      Supplier<? extends Player> theirs = opponent;
      Supplier<? extends Player> ours = partner;
      return (seat, home) -> {
        Supplier<? extends Player> supplier =
            rules.sideOf(seat) == rules.sideOf(home) ? ours : theirs;
        return seat == home || supplier == null
            ? null
            : requireNonNull(supplier.get(), "a supplier gave no player");
      };
    }
  }
}
