package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.errorprone.annotations.CheckReturnValue;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.Setup;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One moment of one round, hidden tiles included. It never changes: {@link #play(Move)} checks the
 * move and returns the next state. Give players a {@link #view(int) view}, never the state.
 *
 * <p>States are equal when their rules, deal, match context and moves are. {@link #toString} is the
 * save format, and {@link #parse} reads it back.
 */
@Immutable
@CheckReturnValue
public final class GameState {
  private final Rules rules;
  final Position position;

  GameState(Rules rules, Position position) {
    this.rules = rules;
    this.position = position;
  }

  /**
   * {@return a single round, dealt from a seed} The rules' target is ignored; see {@link Match}.
   *
   * @param rules the rules
   * @param seed gives the same deal on every JDK and in every release
   */
  public static GameState deal(Rules rules, long seed) {
    return start(rules, Deal.shuffle(rules, seed), rules.singleRound.standing);
  }

  /**
   * {@return a single round with the given deal} The rules' target is ignored; see {@link Match}.
   *
   * @param rules the rules
   * @param deal where the tiles lie
   * @throws IllegalArgumentException if the rules could not have produced the deal
   */
  public static GameState of(Rules rules, Deal deal) {
    return of(rules, deal, rules.singleRound);
  }

  /**
   * {@return a round of a match with the given deal} Search uses this to try out other deals.
   *
   * @param rules the rules
   * @param deal where the tiles lie
   * @param context that of a state or view under the same rules
   * @throws IllegalArgumentException if the rules could not have produced the deal or the context
   */
  public static GameState of(Rules rules, Deal deal, MatchContext context) {
    deal.checkFits(rules);
    checkArgument(
        context.standing.isPossible(rules.variant, rules.target()),
        "the match context '%s' cannot arise under %s",
        context,
        rules);
    return start(rules, deal, context.standing);
  }

  /**
   * {@return the state that {@link #toString} saved, in this release or an earlier one}
   *
   * @param text the saved line
   * @throws IllegalArgumentException if the text is damaged or holds an illegal move
   */
  public static GameState parse(String text) {
    return SaveFormat.parseRound(text);
  }

  static GameState start(Rules rules, Deal deal, MatchScore standing) {
    return new GameState(rules, Position.start(Setup.of(rules.variant, standing, deal.dealt)));
  }

  /**
   * {@return the state after the seat on turn has moved}
   *
   * @param move the move
   * @throws IllegalMoveException if the move is not legal
   */
  public GameState play(Move move) {
    if (!position.isLegal(move.code)) {
      throw Refusals.exception(position, position.turn(), move);
    }
    // HotSpot fills a new object in one pass only if its values are ready before it is allocated.
    Rules same = rules;
    Position next = position.play(move.code, move.change);
    return new GameState(same, next);
  }

  /**
   * {@return the state after a seat has moved} This is the form for a server: a seat that is not on
   * turn is told that, and nothing else.
   *
   * @param seat the seat that sent the move
   * @param move the move
   * @throws IllegalMoveException if the seat is not on turn or the move is not legal
   */
  public GameState play(int seat, Move move) {
    if (seat != position.turn()) {
      throw Refusals.exception(position, seat, move);
    }
    return play(move);
  }

  /**
   * {@return the state after several moves}
   *
   * @param moves the moves, in order
   * @throws IllegalMoveException at the first that is not legal
   */
  public GameState playAll(Iterable<Move> moves) {
    GameState state = this;
    for (Move move : moves) {
      state = state.play(move);
    }
    return state;
  }

  /**
   * {@return why {@link #play(int, Move)} would refuse a move; empty if it is legal}
   *
   * @param seat the seat that sent the move
   * @param move the move
   */
  public Optional<IllegalMoveException.Reason> whyIllegal(int seat, Move move) {
    return seat == position.turn() && position.isLegal(move.code)
        ? Optional.empty()
        : Optional.of(Refusals.reason(position, seat, move));
  }

  /**
   * {@return the moves that the seat on turn may make} They are ordered by end (left, right, up,
   * down) and then by tile. The list is empty only when the round is over.
   */
  public List<Move> legalMoves() {
    return new MoveList(position);
  }

  /** {@return the state before the last move, for undo; empty at the start of the round} */
  public Optional<GameState> previous() {
    return Optional.ofNullable(position.previous()).map(before -> new GameState(rules, before));
  }

  /** {@return what the seat on turn may know} */
  public PlayerView view() {
    return new PlayerView(rules, position, position.turn());
  }

  /**
   * {@return what a seat may know}
   *
   * @param seat from 0
   */
  public PlayerView view(int seat) {
    return new PlayerView(rules, position, checkSeat(seat));
  }

  /** {@return what everyone may know} */
  public SpectatorView spectatorView() {
    return new SpectatorView(rules, position);
  }

  /** {@return the rules} */
  public Rules rules() {
    return rules;
  }

  /** {@return where the tiles lay before the first move} */
  public Deal deal() {
    return new Deal(position.setup().dealt());
  }

  /** {@return what this round inherits from its match} */
  public MatchContext context() {
    return new MatchContext(position.setup().standing());
  }

  /** {@return the seat on turn; once the round is over, the one that would have been} */
  public int turn() {
    return position.turn();
  }

  /** {@return the seat that makes, or made, the first move} */
  public int leader() {
    return position.setup().opener();
  }

  /** {@return whether the round has ended} */
  public boolean isOver() {
    return position.isOver();
  }

  /** {@return how the round ended; empty while it goes on} */
  public Optional<Outcome> outcome() {
    return position.isOver() ? Optional.of(Outcome.of(position)) : Optional.empty();
  }

  /**
   * {@return the tiles that a seat holds, sorted}
   *
   * @param seat from 0
   */
  public List<Tile> hand(int seat) {
    return new TileList(position.hand(checkSeat(seat)));
  }

  /** {@return the tiles still face down, in draw order} */
  public List<Tile> boneyard() {
    List<Tile> all = deal().boneyard();
    return all.subList(position.drawn(), all.size());
  }

  /** {@return the tiles on the table} */
  public Line line() {
    return new Line(position);
  }

  /** {@return the moves so far, in order} */
  public List<Move> moves() {
    return History.positions(position).stream()
        .map(after -> Move.at(after.lastMove()))
        .collect(toImmutableList());
  }

  /** {@return the moves so far, with who made them and every drawn tile} */
  public List<PlayedMove> history() {
    return History.of(position, seat -> true);
  }

  /** {@return how many tiles have been placed} */
  public int playCount() {
    return position.placed();
  }

  /** {@return how many tiles have been drawn} */
  public int drawCount() {
    return position.drawn();
  }

  /**
   * {@return a side's total: earlier rounds, points scored in play, and the award once it is made}
   *
   * @param side from 0
   */
  public int score(int side) {
    int before = position.setup().standing().scores().get(side);
    return before
        + (position.isOver() ? Result.of(position).points(side) : position.pointsInPlay(side));
  }

  private int checkSeat(int seat) {
    return Objects.checkIndex(seat, rules.variant.players());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameState that
        && rules.equals(that.rules)
        && position.setup().equals(that.position.setup())
        && moves().equals(that.moves());
  }

  @Override
  public int hashCode() {
    return Objects.hash(rules, deal(), context(), moves());
  }

  /** {@return the save format: one line that holds the hidden tiles too} */
  @Override
  public String toString() {
    return SaveFormat.round(this);
  }
}
