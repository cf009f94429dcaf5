package games.domino.core.testkit;

import games.domino.core.Deal;
import games.domino.core.DrawRule;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands, turns, draws and blocks for a {@link PlainEngine}. A subclass says where tiles go. */
abstract class PlainRound {
  static final int NOBODY = -1;

  final Rules rules;
  final EngineFault fault;
  final List<List<Tile>> hands;
  final Deque<Tile> boneyard;

  /** The value that each place shows, by the suffix of a move there: L, or @0. */
  final Map<String, Integer> open = new HashMap<>();

  int opener;
  int turn;
  int passes;
  int lastPlacer = NOBODY;
  int out = NOBODY;
  boolean over;
  private boolean drew;

  PlainRound(Rules rules, EngineFault fault, Deal deal, int leader, Tile aside) {
    this.rules = rules;
    this.fault = fault;
    hands = deal.hands().stream().<List<Tile>>map(ArrayList::new).toList();
    boneyard = new ArrayDeque<>(deal.boneyard());
    boneyard.remove(aside);
    for (List<Tile> hand : hands) {
      if (hand.remove(aside)) {
        hand.add(fault == EngineFault.DEALS_A_TILE_TWICE ? boneyard.peek() : boneyard.remove());
      }
    }
    opener = Math.max(leader, 0);
    turn = opener;
  }

  /** The places that the seat on turn may use. */
  abstract Collection<String> places();

  /** Puts the tile there, and says whether that ends the turn. */
  abstract boolean lay(Tile tile, String place);

  List<String> legalMoves() {
    List<String> moves = placements();
    boolean mayDraw = hasTilesToDraw() && !(drew && rules.drawRule() == DrawRule.ONE);
    return moves.isEmpty() ? List.of(mayDraw ? "draw" : "pass") : moves;
  }

  final List<String> placements() {
    List<String> moves = new ArrayList<>();
    for (String place : places()) {
      hands.get(turn).stream()
          .filter(tile -> tile.has(open.get(place)))
          .forEach(tile -> moves.add(tile + place));
    }
    return moves;
  }

  /** Says whether the move placed a tile. */
  final boolean play(String move) {
    drew = move.equals("draw");
    if (drew) {
      hands.get(turn).add(boneyard.remove());
      return false;
    }
    if (move.equals("pass")) {
      pass();
      endTurn();
      return false;
    }
    String halves = move.split("[LRUD@]", -1)[0];
    Tile tile = Tile.parse(halves);
    hands.get(turn).remove(tile);
    passes = 0;
    boolean endsTurn = lay(tile, move.substring(halves.length()));
    lastPlacer = turn;
    boolean empty = hands.get(turn).isEmpty();
    if (empty && out == NOBODY && fault != EngineFault.PLAYS_ON_AFTER_GOING_OUT) {
      out = turn;
    }
    if (endsTurn || empty) {
      endTurn();
    }
    return true;
  }

  void pass() {
    passes += hasTilesToDraw() ? 0 : 1;
  }

  void endTurn() {
    over = out != NOBODY || passes == rules.players();
    turn = (turn + 1) % rules.players();
  }

  private boolean hasTilesToDraw() {
    return rules.drawRule() != DrawRule.NONE
        && boneyard.size() > (fault == EngineFault.DRAWS_THE_RESERVE ? 0 : rules.reserve());
  }
}
