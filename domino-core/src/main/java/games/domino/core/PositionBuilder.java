package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.round.Start.Arrangement;
import games.domino.core.internal.scoring.MatchScore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Arranges a position on a line: the tiles on the table, hands of any sizes, the boneyard and the
 * turn. The state has no history, and its scores start from those of its context. For a rule that
 * asks who placed the last tile, that was the seat before the one on turn.
 *
 * <pre>{@code
 * GameState puzzle =
 *     GameState.arrange(Rules.block())
 *         .line(Move.parseAll("6-6 1-6L 4-6R"))
 *         .hand(0, List.of(Tile.of(1, 4), Tile.of(1, 1)))
 *         .hand(1, List.of(Tile.of(4, 5)))
 *         .build();
 * }</pre>
 *
 * @since 0.2.0
 */
public final class PositionBuilder {
  private final Rules rules;
  private final List<List<Tile>> hands;
  private List<Move> line = List.of();
  private @Nullable List<Tile> boneyard;
  private int turn;
  private MatchContext context;

  PositionBuilder(Rules rules) {
    checkLine(rules);
    this.rules = rules;
    hands = new ArrayList<>(Collections.nCopies(rules.players(), List.of()));
    context = MatchContext.singleRound(rules);
  }

  /**
   * Sets the tiles on the table. Without any, the seat on turn opens with a tile of its choice.
   *
   * @param placements moves that would build the line, the opening first; under the spinner rule
   *     the first double among them is the spinner
   * @return this builder
   */
  public PositionBuilder line(List<Move> placements) {
    line = List.copyOf(placements);
    return this;
  }

  /**
   * Sets a seat's hand. Every seat needs one.
   *
   * @param seat from 0
   * @param tiles at least one
   * @return this builder
   */
  public PositionBuilder hand(int seat, Collection<Tile> tiles) {
    hands.set(rules.checkSeat(seat), List.copyOf(tiles));
    return this;
  }

  /**
   * Sets the boneyard. If never set, it is the rest of the set, sorted.
   *
   * @param tiles all that are not on the table or in a hand, in draw order
   * @return this builder
   */
  public PositionBuilder boneyard(List<Tile> tiles) {
    boneyard = List.copyOf(tiles);
    return this;
  }

  /**
   * Sets the seat on turn.
   *
   * @param seat 0 if never set
   * @return this builder
   */
  public PositionBuilder turn(int seat) {
    turn = rules.checkSeat(seat);
    return this;
  }

  /**
   * Makes the position part of a match.
   *
   * @param context if never set, the round is the whole game
   * @return this builder
   */
  public PositionBuilder context(MatchContext context) {
    this.context = requireNonNull(context);
    return this;
  }

  /**
   * {@return the state}
   *
   * @throws IllegalArgumentException with the reason, if the position is impossible
   */
  @CheckReturnValue
  public GameState build() {
    Start start = start(rules, context, turn, line, Lists.transform(hands, List::size));
    List<Tile> rest = new ArrayList<>(new TileList(start.tiles()));
    hands.forEach(rest::removeAll);
    Deal deal = Deal.ofAnyTiles(hands, boneyard == null ? rest : boneyard);
    TileSet extra = deal.tiles().minus(start.tiles());
    checkArgument(
        extra.isEmpty(),
        "%s cannot be in a hand or the boneyard: on the table, or not in play under %s",
        new TileList(extra),
        rules);
    TileSet missing = start.tiles().minus(deal.tiles());
    checkArgument(missing.isEmpty(), "the position is missing %s", new TileList(missing));
    return new GameState(rules, Setup.of(start, deal.dealt).position());
  }

  private static void checkLine(Rules rules) {
    checkArgument(
        rules.variant.isLine(), "only a line can be arranged, and %s has an engine", rules);
  }

  /** The public part of an arranged position, checked. */
  static Start start(
      Rules rules, MatchContext context, int turn, List<Move> line, List<Integer> handSizes) {
    checkLine(rules);
    MatchScore score = context.scoreUnder(rules);
    checkArgument(
        !line.isEmpty() || score.opener() == MatchScore.BY_OPENING_RULE || score.opener() == turn,
        "the context has seat %s open the line, but seat %s is on turn",
        score.opener(),
        turn);
    TileSet left = new Start(rules.variant, score, turn, null).tiles();
    Layout layout = new LineLayout(Ends.EMPTY, rules.spinner());
    for (Move move : line) {
      checkArgument(move.tile().isPresent(), "a line is made of tiles, so it has no %s", move);
      int tile = Moves.tile(move.code);
      checkArgument(
          left.contains(tile), "%s is in the line twice, or not in play", move.tile().get());
      checkArgument(
          layout.accepts(turn, move.code),
          "%s does not fit the line so far; start with a tile alone, then match an open end",
          move);
      left = left.without(tile);
      layout = layout.after(turn, move.code);
    }
    for (int seat = 0; seat < handSizes.size(); seat++) {
      checkArgument(handSizes.get(seat) > 0, "seat %s has no tile, so the round is over", seat);
    }
    int held = handSizes.stream().mapToInt(Integer::intValue).sum();
    checkArgument(held <= left.size(), "the hands hold %s tiles, of %s left", held, left.size());
    ImmutableList<Integer> placements = Numbered.list(line.size(), n -> line.get(n).code);
    Arrangement arrangement = new Arrangement(placements, ImmutableList.copyOf(handSizes));
    return new Start(rules.variant, score, turn, arrangement);
  }
}
