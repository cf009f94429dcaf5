package games.domino.core.testkit;

import com.google.common.collect.Lists;
import games.domino.core.Deal;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A round's deal, and the moves to make in it as far as they are legal. Any plan can be played, so
 * a plan can be changed freely.
 *
 * @param tiles the hands by seat, and then the boneyard
 * @param opener the seat for which the first move is meant
 * @param engine the tile that the moves are meant to start from, if the rules have one
 */
record Plan(Rules rules, List<Tile> tiles, List<Move> moves, int opener, Optional<Tile> engine) {
  static Plan of(GameState round) {
    Deal deal = round.deal();
    List<Tile> tiles = new ArrayList<>();
    deal.hands().forEach(tiles::addAll);
    tiles.addAll(deal.boneyard());
    return new Plan(round.rules(), tiles, round.moves(), round.leader(), engineOf(round));
  }

  private static Optional<Tile> engineOf(GameState round) {
    return round.rules().layoutRule() == LayoutRule.LINE
        ? Optional.empty()
        : round.board().center();
  }

  Plan withTiles(List<Tile> others) {
    return new Plan(rules, others, moves, opener, engine);
  }

  Plan withMoves(List<Move> others) {
    return new Plan(rules, tiles, others, opener, engine);
  }

  /** How many of the tiles are in hands. */
  int dealt() {
    return rules.players() * rules.handSize();
  }

  private List<List<Tile>> hands() {
    return Lists.partition(tiles.subList(0, dealt()), rules.handSize());
  }

  Deal deal() {
    return Deal.of(hands(), tiles.subList(dealt(), tiles.size()));
  }

  boolean callsForRedeal() {
    return rules.redeal() > 0
        && hands().stream()
            .anyMatch(hand -> hand.stream().filter(Tile::isDouble).count() >= rules.redeal());
  }

  /** The same round with each hand passed on by some seats. */
  Plan rotated(int seats) {
    List<Tile> moved = new ArrayList<>(tiles);
    Collections.rotate(moved.subList(0, dealt()), seats * rules.handSize());
    IntUnaryOperator seat = old -> Math.floorMod(old + seats, rules.players());
    List<Move> wishes = new ArrayList<>();
    for (Move move : moves) {
      int arm = move.arm().orElse(Integer.MAX_VALUE);
      boolean onOwnedTrain = rules.layoutRule() == LayoutRule.TRAINS && arm < rules.players();
      wishes.add(onOwnedTrain ? Move.place(move.tile().orElseThrow(), seat.applyAsInt(arm)) : move);
    }
    return new Plan(rules, moved, wishes, seat.applyAsInt(opener), engine);
  }

  /** The same round with two suits exchanged, so that the same tiles fit but weigh otherwise. */
  Plan withSuitsExchanged(int one, int other) {
    IntUnaryOperator suit = old -> old == one ? other : old == other ? one : old;
    UnaryOperator<Tile> change =
        tile -> Tile.of(suit.applyAsInt(tile.low()), suit.applyAsInt(tile.high()));
    // The low half of an opening tile lies to the left.
    boolean mirrored =
        moves.stream()
            .limit(1)
            .flatMap(move -> move.tile().stream())
            .anyMatch(tile -> suit.applyAsInt(tile.low()) > suit.applyAsInt(tile.high()));
    List<Move> wishes =
        moves.stream()
            .map(move -> move.tile().map(change).map(t -> like(move, t, mirrored)).orElse(move))
            .toList();
    return new Plan(rules, tiles.stream().map(change).toList(), wishes, opener, engine.map(change));
  }

  private static Move like(Move move, Tile tile, boolean mirrored) {
    if (move.end().isEmpty()) {
      return move.arm().isPresent() ? Move.place(tile, move.arm().getAsInt()) : Move.open(tile);
    }
    End end = move.end().get();
    End opposite = end == End.LEFT ? End.RIGHT : end == End.RIGHT ? End.LEFT : end;
    return Move.place(tile, mirrored ? opposite : end);
  }

  /** The same round for another place in a match, which may have another opener and engine. */
  Plan fittedTo(GameState start) {
    Plan plan = start.leader() == opener ? this : rotated(start.leader() - opener);
    Optional<Tile> due = engineOf(start);
    return due.equals(engine)
        ? plan
        : plan.withSuitsExchanged(due.orElseThrow().low(), engine.orElseThrow().low());
  }

  /** The move planned for this step, or else the legal tile that was to be played soonest. */
  Optional<Move> wish(int step, List<Move> legal) {
    if (step < moves.size() && legal.contains(moves.get(step))) {
      return Optional.of(moves.get(step));
    }
    for (Move planned : moves) {
      if (planned.tile().isPresent()) {
        Move found = null;
        for (Move move : legal) {
          if (move.equals(planned) || (found == null && move.tile().equals(planned.tile()))) {
            found = move;
          }
        }
        if (found != null) {
          return Optional.of(found);
        }
      }
    }
    return Optional.empty();
  }
}
