package games.domino.sim.env;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.encoding.ViewEncoder;
import games.domino.core.player.Player;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A batch of games that are stepped together, and written into the caller's buffers as a {@link
 * ViewEncoder} gives them. An episode is a whole game: a match, if the rules have one.
 *
 * <p>The learner is asked only where it has a choice. Its forced moves are made for it, and a game
 * in which it never has a choice is left out. A game that has ended starts afresh at the next step,
 * which ignores its action. A seed gives the same episodes for the same actions, whatever else is
 * in the batch. If another player throws, so does the step, and the batch must then be reset. An
 * instance is for one thread at a time.
 *
 * <p>The buffers of seats and rewards use the table's own seat numbers, as {@link PlayerView#seat}
 * does, whereas an observation counts seats from the one observed. So the learner's own reward is
 * {@code rewards[seat]} in a game's row, not {@code rewards[0]}.
 *
 * @since 0.2.0
 */
public final class Environment {
  /** The status of a game in which the learner has a choice. */
  public static final byte LEARNER = 0;

  /** The status of a game that has ended. */
  public static final byte ENDED = 1;

  /** The status of a game that waits for the {@link #CALLER} as an opponent. */
  public static final byte OPPONENT = 2;

  /** The status of a game that waits for the {@link #CALLER} as the partner. */
  public static final byte PARTNER = 3;

  /** An opponent or partner whose choices the caller makes, from that seat's observation. */
  public static final Supplier<Player> CALLER =
      () -> {
        throw new UnsupportedOperationException("only an Environment can ask its caller");
      };

  /** The caller's, each with a row for each game. */
  private record Buffers(
      FloatBuffer observations,
      ByteBuffer masks,
      IntBuffer seats,
      FloatBuffer rewards,
      ByteBuffer status) {}

  private final ViewEncoder encoder;
  private final Episodes.Settings settings;
  private final Buffers buffers;
  private final @Nullable Episodes[] games;
  private final float[] observationRow;

  private Environment(Builder from, Buffers buffers) {
    this.buffers = buffers;
    encoder = from.encoder;
    settings = new Episodes.Settings(encoder.rules(), from.opponent, from.partner, from.lead);
    games = new Episodes[from.size];
    observationRow = new float[encoder.observationSize()];
  }

  /**
   * {@return a builder, set for self-play: the learner plays every seat}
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
    for (int index = 0; index < games.length; index++) {
      reset(index, seed + index);
    }
  }

  /**
   * Seeds one game and starts it.
   *
   * @param index its place in the batch
   * @param seed decides the deals, the learner's seats and the other players' randomness, in this
   *     episode and all that follow at this index
   */
  public void reset(int index, long seed) {
    games[index] = new Episodes(settings, seed);
    write(index);
  }

  /**
   * Drops one game, ended or not, and starts the next from its seed.
   *
   * @param index its place in the batch
   * @throws IllegalStateException if it has never been reset
   */
  public void restart(int index) {
    game(index).restart();
    write(index);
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
    step(actions, ByteBuffer.allocate(games.length));
  }

  /**
   * Steps only some of the games, such as those that wait for an opponent.
   *
   * @param actions one for each game of the batch
   * @param skipped one for each game of the batch: 1 to leave it as it is, and else 0
   * @since 0.3.0
   */
  public void step(IntBuffer actions, ByteBuffer skipped) {
    checkArgument(
        actions.remaining() == games.length,
        "%s environments need an action each, not %s in all",
        games.length,
        actions.remaining());
    ByteBuffer skips = skipped.slice();
    @Nullable Move[] moves = new Move[games.length];
    for (int index = 0; index < games.length; index++) {
      if (skips.get(index) == 0 && game(index).status() != ENDED) {
        moves[index] = move(index, actions.get(actions.position() + index));
      }
    }
    for (int index = 0; index < games.length; index++) {
      Move move = moves[index];
      if (move != null) {
        game(index).play(move);
        write(index);
      } else if (skips.get(index) == 0) {
        restart(index);
      }
    }
  }

  /**
   * Ends one game as a loss for the seat on turn.
   *
   * @param index its place in the batch
   * @since 0.3.0
   */
  public void resign(int index) {
    game(index).resign();
    write(index);
  }

  /**
   * Writes what observations hide, for a critic. A game's row has a stretch for each seat, counted
   * from the one observed, with 1 for the tiles in its hand. A last stretch has 1 for the next tile
   * of the boneyard, 1/2 for the one after, and so on.
   *
   * @param rows one for each game, of (seats + 1) × tiles numbers
   * @since 0.3.0
   */
  public void writeHiddenTiles(FloatBuffer rows) {
    // The whole set, since a tile that the rules set aside keeps its number.
    int highest = encoder.rules().highestValue();
    List<Tile> set = Rules.block().toBuilder().highestValue(highest).build().tiles();
    int tiles = set.size();
    int seats = encoder.rules().players();
    FloatBuffer out = checked("hidden tiles", rows, games.length, (seats + 1) * tiles).slice();
    for (int index = 0; index < games.length; index++) {
      GameState round = game(index).round();
      float[] row = new float[(seats + 1) * tiles];
      for (int n = 0; n < seats; n++) {
        for (Tile tile : round.hand((view(index).seat() + n) % seats)) {
          row[n * tiles + set.indexOf(tile)] = 1;
        }
      }
      int place = 0;
      for (Tile tile : round.boneyard()) {
        row[seats * tiles + set.indexOf(tile)] = 1f / ++place;
      }
      out.put(row);
    }
  }

  /**
   * {@return the view that a game's observation was made from, for a search or another player}
   *
   * @param index its place in the batch
   * @throws IllegalStateException if it has never been reset
   */
  public PlayerView view(int index) {
    return game(index).view();
  }

  private Move move(int index, int action) {
    try {
      return encoder.move(view(index), action);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("environment " + index + ": " + e.getMessage(), e);
    }
  }

  private void write(int index) {
    Episodes game = game(index);
    PlayerView view = game.view();
    encoder.observation(view, observationRow);
    buffers.observations.put(index * observationRow.length, observationRow);
    buffers.masks.put(index * encoder.actionCount(), encoder.mask(view));
    buffers.seats.put(index, view.seat());
    buffers.status.put(index, game.status());
    int seats = encoder.rules().players();
    for (int seat = 0; seat < seats; seat++) {
      buffers.rewards.put(index * seats + seat, game.reward(seat));
    }
  }

  private static <B extends Buffer> B checked(String name, B buffer, int games, int width) {
    checkArgument(!buffer.isReadOnly(), "the buffer for %s is read-only", name);
    checkArgument(
        buffer.remaining() == (long) games * width,
        "the buffer for %s has room for %s numbers, but needs %s for each of %s environments",
        name,
        buffer.remaining(),
        width,
        games);
    return buffer;
  }

  private Episodes game(int index) {
    Episodes game = games[index];
    checkState(game != null, "environment %s must be reset first", index);
    return game;
  }

  /** Says who plays the seats that the learner does not, and what is rewarded. */
  public static final class Builder {
    private final ViewEncoder encoder;
    private final int size;
    private @Nullable Supplier<? extends Player> opponent;
    private @Nullable Supplier<? extends Player> partner;
    private boolean lead;

    private Builder(ViewEncoder encoder, int size) {
      this.encoder = encoder;
      this.size = size;
    }

    /**
     * Gives the other sides to a player. The learner's side is drawn anew for each episode.
     *
     * @param opponent asked for a player for each episode and seat, such as {@code
     *     Players::tracker} or a {@link games.domino.core.player.PlayerSpec}
     * @return this builder
     */
    public Builder opponent(Supplier<? extends Player> opponent) {
      this.opponent = requireNonNull(opponent, "opponent");
      return this;
    }

    /**
     * Gives the learner's partner's seat to a player. Without one the learner plays both seats of
     * its side, as an entrant of a tournament does.
     *
     * @param partner asked for a player for each episode
     * @return this builder
     * @throws IllegalArgumentException if the rules have no teams
     */
    public Builder partner(Supplier<? extends Player> partner) {
      checkArgument(
          encoder.rules().teams(), "%s has no teams, so there is no partner", encoder.rules());
      this.partner = requireNonNull(partner, "partner");
      return this;
    }

    /**
     * Makes the reward at a game's end a side's lead in points over the best other side. A
     * resignation counts as much as the target, and all the pips of the set for each of the rules'
     * rounds.
     *
     * @return this builder
     * @since 0.3.0
     */
    public Builder rewardLead() {
      lead = true;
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
     * @param status {@link #LEARNER} or {@link #ENDED}, unless the game waits for the {@link
     *     #CALLER}
     * @throws IllegalArgumentException if a buffer is read-only or has another size
     */
    public Environment build(
        FloatBuffer observations,
        ByteBuffer masks,
        IntBuffer seats,
        FloatBuffer rewards,
        ByteBuffer status) {
      return new Environment(
          this,
          new Buffers(
              checked("observations", observations, size, encoder.observationSize()).slice(),
              checked("masks", masks, size, encoder.actionCount()).slice(),
              checked("seats", seats, size, 1).slice(),
              checked("rewards", rewards, size, encoder.rules().players()).slice(),
              checked("status", status, size, 1).slice()));
    }
  }
}
