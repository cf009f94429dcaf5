package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What everyone at the table knows: the part that a {@link PlayerView} and a {@link SpectatorView}
 * share. Nothing that a view returns, prints or compares depends on a tile hidden from it.
 */
@Immutable
public abstract sealed class TableView permits PlayerView, SpectatorView {
  // Transient, so that a serializer that reads fields cannot reach the hidden tiles.
  private final transient Rules rules;
  final transient Position position;

  TableView(Rules rules, Position position) {
    this.rules = rules;
    this.position = position;
  }

  /** {@return the rules} */
  public final Rules rules() {
    return rules;
  }

  /** {@return the round's number, the target, and what else this round inherits from its match} */
  public final MatchContext context() {
    return state().context();
  }

  /** {@return the seat on turn; once the round is over, the one that would have been} */
  public final int turn() {
    return position.turn();
  }

  /** {@return the seat that makes, or made, the first move} */
  public final int leader() {
    return state().leader();
  }

  /**
   * {@return how this round opens: by the rules' option, or freely if no tile is forced}
   *
   * @since 0.2.0
   */
  public final OpeningRule openingRule() {
    return position.setup().start().openingRule();
  }

  /**
   * {@return the tiles on the table, under any layout}
   *
   * @since 0.2.0
   */
  public final Board board() {
    return state().board();
  }

  /**
   * {@return the tiles on the table}
   *
   * @throws IllegalStateException if they lie around an engine; see {@link #board}
   */
  public final Line line() {
    return state().line();
  }

  /**
   * {@return the one arm that the seat on turn may play on, and why; empty if no rule binds it}
   *
   * @since 0.3.0
   */
  public final Optional<ForcedArm> forcedArm() {
    return ForcedArm.of(position);
  }

  /** {@return how many tiles each seat holds} */
  public final List<Integer> handSizes() {
    return Numbered.list(rules.variant.players(), position::handSize);
  }

  /** {@return how many tiles are face down, those that are never drawn included} */
  public final int boneyardSize() {
    return position.setup().dealt().boneyardSize() - position.drawn();
  }

  /** {@return each side's total: earlier rounds, points in play, and the award once it is made} */
  public final List<Integer> scores() {
    return Numbered.list(rules.sides(), state()::score);
  }

  /** {@return whether the round has ended} */
  public final boolean isOver() {
    return position.isOver();
  }

  /** {@return how the round ended; empty while it goes on} */
  public final Optional<Outcome> outcome() {
    return state().outcome();
  }

  /**
   * {@return why the whole game ended and who won it; empty while it goes on}
   *
   * @since 0.2.0
   */
  public final Optional<MatchOutcome> matchOutcome() {
    return MatchOutcome.of(position);
  }

  /** {@return every seat's hand, sorted, once the round is over; until then an empty list} */
  public final List<List<Tile>> revealedHands() {
    return Numbered.list(isOver() ? rules.variant.players() : 0, state()::hand);
  }

  /** {@return this round's moves, oldest first, without the tiles that other seats drew} */
  public List<PlayedMove> history() {
    return PlayedMove.history(position, this::showsDrawsOf);
  }

  /**
   * {@return the last entry of the {@link #history}; empty before the round's first move}
   *
   * @since 0.3.0
   */
  public final Optional<PlayedMove> lastMove() {
    Position after = position.played();
    return after.previous() == null
        ? Optional.empty()
        : Optional.of(PlayedMove.leadingTo(after, this::showsDrawsOf));
  }

  private boolean showsDrawsOf(int seat) {
    return this instanceof PlayerView own && own.seat() == seat;
  }

  /**
   * {@return this view as plain maps, lists, strings and numbers, for any JSON library} The keys
   * are listed in docs/formats.md. More may be added.
   */
  public Map<String, Object> toMap() {
    return ViewMaps.of(this);
  }

  /** All that this view knows; the rest follows from it. */
  private List<Object> facts() {
    return List.of(
        this instanceof PlayerView own ? List.of(own.seat(), own.hand()) : List.of(),
        rules,
        context(),
        leader(),
        Optional.ofNullable(position.setup().start().arrangement()),
        history(),
        revealedHands(),
        position.resigner());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TableView that && facts().equals(that.facts());
  }

  @Override
  public int hashCode() {
    return facts().hashCode();
  }

  final GameState state() {
    return new GameState(rules, position);
  }

  /** {@return a description for people; see {@link #toMap} for programs} */
  @Override
  public final String toString() {
    return toMap().toString();
  }
}
