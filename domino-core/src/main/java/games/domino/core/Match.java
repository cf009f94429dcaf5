package games.domino.core;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CheckReturnValue;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.Player;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A whole game: rounds until a side reaches the rules' target or their number of rounds is played,
 * or one round if they set neither. It never changes; each move returns the next match. After a
 * round it waits for {@link #nextRound()} or {@link #nextRound(Deal)}, so that a table can show the
 * hands.
 *
 * <p>Matches are equal when their seeds and rounds are. {@link #toString} is the save format, and
 * {@link #parse} reads it back.
 */
@Immutable
@CheckReturnValue
public final class Match {
  /**
   * All that stays the same throughout a round, so that a move has little to copy.
   *
   * @param earlier the match as it stood when the round before this one ended
   */
  @Immutable
  private record Frame(Rules rules, OptionalLong seed, @Nullable Match earlier) {}

  private final Frame frame;
  private final Position position;

  Match(OptionalLong seed, @Nullable Match earlier, GameState round) {
    this(new Frame(round.rules(), seed, earlier), round.position);
  }

  private Match(Frame frame, Position position) {
    this.frame = frame;
    this.position = position;
  }

  private Match with(GameState round) {
    // Read before the allocation begins, as in GameState.play.
    Frame same = frame;
    Position moved = round.position;
    return new Match(same, moved);
  }

  /**
   * {@return a match with deals that nobody can guess} It holds no seed.
   *
   * @param rules the rules
   * @since 0.3.0
   */
  public static Match start(Rules rules) {
    return of(rules, Deal.shuffle(rules));
  }

  /**
   * {@return a match that deals every round from a seed} Whoever knows the seed knows every tile.
   *
   * @param rules the rules
   * @param seed gives the same deals on every JDK and in every release
   */
  public static Match start(Rules rules, long seed) {
    return seeded(rules, seed, rules.variant.match().first());
  }

  /**
   * {@return a match that deals every round from a seed, and starts as a context says}
   *
   * @param rules the rules
   * @param seed gives the same deals on every JDK and in every release
   * @param context {@link MatchContext#of} the rules, with starting scores or a chosen opener
   * @throws IllegalArgumentException if the context does not fit the rules
   * @since 0.2.0
   */
  public static Match start(Rules rules, long seed, MatchContext context) {
    return seeded(rules, seed, context.scoreUnder(rules));
  }

  private static Match seeded(Rules rules, long seed, MatchScore score) {
    Deal deal = Deal.ofRound(rules, seed, score.round());
    return new Match(OptionalLong.of(seed), null, GameState.start(rules, deal, score));
  }

  /**
   * {@return a match that holds no seed, and begins with a given deal}
   *
   * @param rules the rules
   * @param deal the first round's deal
   * @throws IllegalArgumentException if the rules could not have produced the deal
   */
  public static Match of(Rules rules, Deal deal) {
    return of(rules, deal, MatchContext.of(rules));
  }

  /**
   * {@return a match that holds no seed, and starts as a context says}
   *
   * @param rules the rules
   * @param deal the first round's deal
   * @param context {@link MatchContext#of} the rules, with starting scores or a chosen opener
   * @throws IllegalArgumentException if the rules could not have produced the deal, or the context
   *     does not fit them
   * @since 0.2.0
   */
  public static Match of(Rules rules, Deal deal, MatchContext context) {
    return new Match(OptionalLong.empty(), null, GameState.of(rules, deal, context));
  }

  /**
   * {@return the match that {@link #toString} saved, in this release or an earlier one}
   *
   * @param text the saved line
   * @throws IllegalArgumentException if the text is damaged or holds an illegal move
   */
  public static Match parse(String text) {
    return new SaveReader(text, SaveFormat.MATCH).match();
  }

  /**
   * {@return the match after the seat on turn has moved}
   *
   * @param move the move
   * @throws IllegalMoveException if the move is not legal
   */
  public Match play(Move move) {
    return with(round().play(move));
  }

  /**
   * {@return the match after a seat has moved} See {@link GameState#play(int, Move)}.
   *
   * @param seat the seat that sent the move
   * @param move the move
   * @throws IllegalMoveException if the seat is not on turn or the move is not legal
   */
  public Match play(int seat, Move move) {
    return with(round().play(seat, move));
  }

  /**
   * {@return the match at the end of this round} See {@link GameState#playOut(List, List)}.
   *
   * @param players by seat
   * @param randoms by seat; they may all be one generator
   * @since 0.2.0
   */
  public Match playOutRound(
      List<? extends Player> players, List<? extends RandomGenerator> randoms) {
    return with(round().playOut(players, randoms));
  }

  /**
   * {@return the match after this round's forced moves} See {@link GameState#playForced()}.
   *
   * @since 0.2.0
   */
  public Match playForced() {
    return with(round().playForced());
  }

  /**
   * {@return the match after some forced moves} See {@link GameState#playForced(Predicate)}.
   *
   * @param which such as {@code Move::isPass}
   * @since 0.2.0
   */
  public Match playForced(Predicate<? super Move> which) {
    return with(round().playForced(which));
  }

  /**
   * {@return the match, ended by a seat's resignation} A seat may resign at any time, on turn or
   * not, and resigns for its partner too. Of the other sides, the one with the best total as it
   * stands wins; if they share it, the match is a tie between them. A round in play stops, and
   * nothing is awarded or charged for it.
   *
   * @param seat from 0
   * @throws IllegalStateException if the match is over
   * @since 0.2.0
   */
  public Match resign(int seat) {
    Objects.checkIndex(seat, rules().players());
    checkState(!isOver(), "the match is over");
    return new Match(frame, position.resign(seat));
  }

  /**
   * {@return the match with this round to be opened by a seat, with any tile} It is for drawing
   * lots, or a pair that picks who leads. Later rounds follow the rules' {@link LeadRule}.
   *
   * @param seat from 0
   * @throws IllegalStateException if the round has begun
   * @since 0.2.0
   */
  public Match withOpener(int seat) {
    Objects.checkIndex(seat, rules().players());
    checkState(position.previous() == null, "the round has begun, so its opener is settled");
    MatchScore score = position.setup().score().withOpener(seat);
    return with(GameState.start(rules(), round().deal(), score));
  }

  /**
   * {@return the match with its next round dealt: from its seed, or else so that nobody can guess}
   *
   * @throws IllegalStateException if the round goes on or the match is over
   */
  public Match nextRound() {
    MatchScore score = nextScore();
    Deal deal =
        seed().isPresent()
            ? Deal.ofRound(rules(), seed().getAsLong(), score.round())
            : Deal.shuffle(rules());
    return new Match(seed(), this, GameState.start(rules(), deal, score));
  }

  /**
   * {@return the match with its next round dealt as given}
   *
   * @param deal the next round's deal
   * @throws IllegalStateException if the round goes on or the match is over
   * @throws IllegalArgumentException if the rules could not have produced the deal
   */
  public Match nextRound(Deal deal) {
    MatchScore score = nextScore();
    deal.checkFits(rules());
    return new Match(seed(), this, GameState.start(rules(), deal, score));
  }

  /**
   * {@return what the next round will inherit; empty unless the match waits for that round}
   *
   * @since 0.3.0
   */
  public Optional<MatchContext> nextContext() {
    return position.isOver() && !isOver()
        ? Optional.of(new MatchContext(nextScore()))
        : Optional.empty();
  }

  private MatchScore nextScore() {
    checkState(position.isOver(), "the round is not over yet");
    checkState(!isOver(), "the match is over");
    return rules().variant.match().next(Result.of(position));
  }

  /**
   * {@return the match before the last move, deal or resignation, for undo; empty at the very
   * start}
   */
  public Optional<Match> previous() {
    return round().previous().map(this::with).or(() -> Optional.ofNullable(frame.earlier()));
  }

  /**
   * {@return the match before a seat's last move in this round} Unlike {@link #previous}, it
   * refuses where the seat would go on with tiles in mind that should be hidden: after its own
   * draw, and once the hands are shown.
   *
   * @param seat from 0
   * @throws IllegalStateException with the reason, in words for that seat, unless {@link
   *     #canTakeBack}
   * @since 0.3.0
   */
  public Match takeBack(int seat) {
    String obstacle = whyNotTakeBack(seat);
    checkState(obstacle == null, "%s", obstacle);
    Match earlier = this;
    do {
      earlier = earlier.previous().orElseThrow();
    } while (earlier.turn() != seat);
    return earlier;
  }

  /**
   * {@return whether a seat has a move to {@link #takeBack}}
   *
   * @param seat from 0
   * @since 0.3.0
   */
  public boolean canTakeBack(int seat) {
    return whyNotTakeBack(seat) == null;
  }

  private @Nullable String whyNotTakeBack(int seat) {
    List<PlayedMove> own = view(seat).history().stream().filter(m -> m.seat() == seat).toList();
    if (position.isOver()) {
      return "the round is over and the hands are shown, so it cannot be taken back";
    }
    if (own.isEmpty()) {
      return "you have no move to take back in this round";
    }
    return own.get(own.size() - 1).move().isDraw()
        ? "a draw cannot be taken back, because you have seen the tile"
        : null;
  }

  /** {@return the rules} */
  public Rules rules() {
    return frame.rules();
  }

  /** {@return the seed of the deals, if the match was started from one} */
  public OptionalLong seed() {
    return frame.seed();
  }

  /** {@return the round in play, or the one that has just ended} */
  public GameState round() {
    return new GameState(rules(), position);
  }

  /** {@return every round dealt so far, the current one last} */
  public List<GameState> rounds() {
    ImmutableList.Builder<GameState> newestFirst = ImmutableList.builder();
    for (Match match = this; match != null; match = match.frame.earlier()) {
      newestFirst.add(match.round());
    }
    return newestFirst.build().reverse();
  }

  /**
   * {@return how each round before the current one ended, oldest first} Any client may see these.
   *
   * @since 0.3.0
   */
  public List<SpectatorView> earlierRounds() {
    List<SpectatorView> views = rounds().stream().map(GameState::spectatorView).toList();
    return views.subList(0, views.size() - 1);
  }

  /**
   * {@return what each finished round did to each side's total, oldest first} A row is the round's
   * points, unless six-love sent the totals back to 0.
   *
   * @since 0.3.0
   */
  public List<List<Integer>> scoreSheet() {
    return rounds().stream().filter(GameState::isOver).map(Match::changeOfTotals).toList();
  }

  private static List<Integer> changeOfTotals(GameState round) {
    List<Integer> before = round.context().scores();
    return Numbered.list(before.size(), side -> round.score(side) - before.get(side));
  }

  /**
   * {@return why the current round's leader opens it, as far as a seat can tell}
   *
   * @param seat from 0
   * @since 0.3.0
   */
  public OpeningReason openingReason(int seat) {
    return OpeningReason.of(this, view(seat));
  }

  /**
   * {@return why six-love has the current round open as the first one did, if it does}
   *
   * @since 0.3.0
   */
  public Optional<OpeningReason.Restart> restart() {
    return OpeningReason.Restart.of(this);
  }

  /** {@return the seat on turn in the current round} */
  public int turn() {
    return round().turn();
  }

  /** {@return what the seat on turn may know} */
  public PlayerView view() {
    return round().view();
  }

  /**
   * {@return what a seat may know}
   *
   * @param seat from 0
   */
  public PlayerView view(int seat) {
    return round().view(seat);
  }

  /**
   * {@return what everyone may know}
   *
   * @since 0.2.0
   */
  public SpectatorView spectatorView() {
    return round().spectatorView();
  }

  /**
   * {@return a side's points so far}
   *
   * @param side from 0
   */
  public int score(int side) {
    return round().score(side);
  }

  /** {@return whether the game has ended} */
  public boolean isOver() {
    return position.isOver() && rules().variant.match().ending(position) != null;
  }

  /**
   * {@return why the game ended and who won it; empty while it goes on}
   *
   * @since 0.2.0
   */
  public Optional<MatchOutcome> outcome() {
    return MatchOutcome.of(position);
  }

  /** {@return the side that won; empty while the game goes on, and for a tie} */
  public OptionalInt winningSide() {
    return isOver() ? outcome().orElseThrow().winningSide() : OptionalInt.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Match that
        && seed().equals(that.seed())
        && rounds().equals(that.rounds());
  }

  @Override
  public int hashCode() {
    return Objects.hash(seed(), rounds());
  }

  /** {@return the save format: one line that holds the seed and the hidden tiles too} */
  @Override
  public String toString() {
    return SaveFormat.match(this);
  }
}
