package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.errorprone.annotations.CheckReturnValue;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.PlayoutSeat;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.player.Player;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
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
   * {@return a single round with a deal that nobody can guess} The rules' target and number of
   * rounds are ignored; see {@link Match}.
   *
   * @param rules the rules
   * @since 0.3.0
   */
  public static GameState deal(Rules rules) {
    return of(rules, Deal.shuffle(rules));
  }

  /**
   * {@return a single round, dealt from a seed} The rules' target and number of rounds are ignored;
   * see {@link Match}.
   *
   * @param rules the rules
   * @param seed gives the same deal on every JDK and in every release
   */
  public static GameState deal(Rules rules, long seed) {
    return start(rules, Deal.shuffle(rules, seed), rules.variant.match().singleRound());
  }

  /**
   * {@return a single round with the given deal} The rules' target and number of rounds are
   * ignored; see {@link Match}.
   *
   * @param rules the rules
   * @param deal where the tiles lie
   * @throws IllegalArgumentException if the rules could not have produced the deal
   */
  public static GameState of(Rules rules, Deal deal) {
    return of(rules, deal, MatchContext.singleRound(rules));
  }

  /**
   * {@return a round of a match with the given deal} Search uses this to try out other deals.
   *
   * @param rules the rules
   * @param deal where the tiles lie
   * @param context that of a state or view under the same rules, or one made for them
   * @throws IllegalArgumentException if the rules could not have produced the deal, or the context
   *     does not fit them
   */
  public static GameState of(Rules rules, Deal deal, MatchContext context) {
    deal.checkFits(rules);
    return start(rules, deal, context.scoreUnder(rules));
  }

  /**
   * {@return a builder of a position on a line that has no history, for a puzzle or a lesson}
   *
   * @param rules the rules; their hand size, opening and redeal options play no part
   * @throws IllegalArgumentException if the rules' tiles lie around an engine
   * @since 0.2.0
   */
  public static PositionBuilder arrange(Rules rules) {
    return new PositionBuilder(rules);
  }

  /**
   * {@return the state that {@link #toString} saved, in this release or an earlier one}
   *
   * @param text the saved line
   * @throws IllegalArgumentException if the text is damaged or holds an illegal move
   */
  public static GameState parse(String text) {
    return new SaveReader(text, SaveFormat.ROUND).round();
  }

  static GameState start(Rules rules, Deal deal, MatchScore score) {
    return new GameState(rules, Setup.of(rules.variant, score, deal.dealt).position());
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
   * {@return the end of the round, with one player choosing for every seat} It is the state that a
   * loop over {@link Player#choose} and {@link #play(Move)} gives, and built-in players reach it
   * faster.
   *
   * @param player chooses every move
   * @param random passed to the player
   * @throws IllegalMoveException if the player chooses a move that is not legal
   * @since 0.2.0
   */
  public GameState playOut(Player player, RandomGenerator random) {
    int seats = rules.players();
    return playOut(Collections.nCopies(seats, player), Collections.nCopies(seats, random));
  }

  /**
   * {@return the end of the round, with a player for each seat} See {@link #playOut(Player,
   * RandomGenerator)}.
   *
   * @param players by seat
   * @param randoms by seat; they may all be one generator
   * @throws IllegalArgumentException if there is not one of each for every seat
   * @throws IllegalMoveException if a player chooses a move that is not legal
   * @since 0.2.0
   */
  public GameState playOut(
      List<? extends Player> players, List<? extends RandomGenerator> randoms) {
    checkArgument(
        players.size() == rules.players() && randoms.size() == rules.players(),
        "%s needs a player and a generator for each seat, not %s and %s",
        rules,
        players.size(),
        randoms.size());
    PlayoutSeat builtIn = PlayoutSeat.ring(position, players, randoms);
    if (builtIn != null) {
      return new GameState(rules, position.playOut(builtIn));
    }
    GameState state = this;
    while (!state.isOver()) {
      int seat = state.turn();
      state = state.play(players.get(seat).choose(state.view(), randoms.get(seat)));
    }
    return state;
  }

  /**
   * {@return the first state from here in which a seat has a choice, or the round is over} Each
   * move on the way is the only legal one. Other players may notice that it took no thought.
   *
   * @since 0.2.0
   */
  public GameState playForced() {
    return playForced(move -> true);
  }

  /**
   * {@return the state after as many forced moves in a row as pass a test}
   *
   * @param which such as {@code Move::isPass}, to leave draws and placements to the seats
   * @since 0.2.0
   */
  public GameState playForced(Predicate<? super Move> which) {
    Position at = position;
    while (at.moveCount() == 1 && which.test(Move.at(at.move(0)))) {
      at = at.play(at.move(0));
    }
    return new GameState(rules, at);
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
   * down) or arm, and then by tile, with a pass last. The list is empty only when the round is
   * over.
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

  /**
   * {@return where the tiles lay before the first move, and before any was set aside} For an
   * arranged position it holds its hands and boneyard, which are no deal to start a round from.
   */
  public Deal deal() {
    return new Deal(position.setup().named());
  }

  /** {@return what this round inherits from its match} */
  public MatchContext context() {
    return new MatchContext(position.setup().start().score());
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
    List<Tile> all = new Deal(position.setup().dealt()).boneyard();
    return all.subList(position.drawn(), all.size());
  }

  /**
   * {@return the tiles on the table}
   *
   * @throws IllegalStateException if they lie around an engine; see {@link #board}
   */
  public Line line() {
    return new Line(position);
  }

  /**
   * {@return the tiles on the table, under any layout}
   *
   * @since 0.2.0
   */
  public Board board() {
    return Boards.of(position);
  }

  /** {@return the moves so far, in order} */
  public List<Move> moves() {
    return position.path().stream()
        .map(after -> Move.at(after.lastMove()))
        .collect(toImmutableList());
  }

  /** {@return the moves so far, with who made them and every drawn tile} */
  public List<PlayedMove> history() {
    return PlayedMove.history(position, seat -> true);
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
   * {@return a side's total: earlier rounds, points scored in play, and its award or charge once
   * that is made}
   *
   * @param side from 0
   */
  public int score(int side) {
    return rules.variant.match().total(position, Objects.checkIndex(side, rules.sides()));
  }

  private int checkSeat(int seat) {
    return Objects.checkIndex(seat, rules.variant.players());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameState that
        && deal().equals(that.deal())
        && view(0).equals(that.view(0));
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
