package games.domino.core.testkit;

import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a round move by move, and keeps the counts from which each {@link Measure} is read. */
@SuppressWarnings("EnumOrdinal") // The numbers only tell constants apart, and are never stored.
final class Watcher {
  /** The kinds of moment that are measured. */
  enum Event {
    DEAL,
    PLACEMENT,
    DRAW,
    PASS,
    OUT,
    BLOCK,
    TIE,
    TARGET
  }

  /** Is told the measures that apply at each moment. */
  interface Listener {
    /** The array is by {@link Measure#ALL}, holds {@link Measure#NONE} too, and is used again. */
    void measured(Event event, int[] values);
  }

  private static final int MOST_ARMS = 30;

  final Rules rules;
  final Match end;
  final GameState start;
  final List<List<Tile>> hands = new ArrayList<>();
  final List<GameState> earlierRounds;

  /** By suit, the tiles that are not on the table. */
  final int[] offTable;

  /** By arm. An arm that is not open shows -1. */
  final int[] shown = new int[MOST_ARMS];

  final int[] lengths = new int[MOST_ARMS];
  int arms;
  int armsEndingInDoubles;
  int markers;

  GameState before;
  GameState state;
  @Nullable PlayedMove scored;
  @Nullable Outcome outcome;

  /** The tile that the last move placed or drew. */
  @Nullable Tile tile;

  int moves;
  int mover;
  int placer;
  int arm;
  int suitsFitted;
  int drawRun;
  int passRun;
  int placementRun;
  int doubleRun;
  int doubles;
  int firstDoubleAt = Measure.NONE;
  int passes;
  int longestDrawRun;
  int largestHand;

  /** By seat. */
  final int[] placed;

  final int[] pips;

  private final List<Tile> boneyard;
  private Move last = Move.pass();

  private Watcher(Match end, GameState start) {
    this.end = end;
    this.start = start;
    rules = end.rules();
    before = start;
    state = start;
    List<GameState> rounds = end.rounds();
    earlierRounds = rounds.subList(0, rounds.size() - 1);
    boneyard = start.boneyard();
    placed = new int[rules.players()];
    pips = new int[rules.players()];
    offTable = new int[rules.highestValue() + 1];
    for (int seat = 0; seat < rules.players(); seat++) {
      hands.add(new ArrayList<>(start.hand(seat)));
      hands.get(seat).forEach(each -> countOffTable(each, 1));
    }
    boneyard.forEach(each -> countOffTable(each, 1));
    Arrays.fill(shown, -1);
    if (rules.layoutRule() != LayoutRule.LINE) {
      start.board().arms().forEach(each -> shown[arms++] = each.value());
    }
  }

  /** Measures the deal, every move and the end of a match's last round. */
  static void watch(Match end, Listener listener) {
    List<GameState> states = new ArrayList<>();
    for (GameState at = end.round(); at != null; at = at.previous().orElse(null)) {
      states.add(at);
    }
    Collections.reverse(states);
    Watcher watcher = new Watcher(end, states.get(0));
    watcher.weighHands();
    int[] dealt = watcher.measure(Measure.OF_DEAL, Measure.none());
    listener.measured(Event.DEAL, dealt);

    int[] values = Measure.none();
    for (Move move : end.round().moves()) {
      watcher.follow(move, states.get(watcher.moves + 1));
      Event event = move.isDraw() ? Event.DRAW : move.isPass() ? Event.PASS : Event.PLACEMENT;
      listener.measured(event, watcher.measure(Measure.OF_MOVE, values));
    }

    Outcome outcome = end.round().outcome().orElse(null);
    if (outcome != null) {
      watcher.outcome = outcome;
      watcher.weighHands();
      // The end is told with the deal and the last move, since a rule may depend on all three.
      Measure.OF_DEAL.forEach(measure -> values[measure.index()] = dealt[measure.index()]);
      listener.measured(eventOf(outcome), watcher.measure(Measure.OF_END, values));
    }
  }

  private static Event eventOf(Outcome outcome) {
    return switch (outcome.ending()) {
      case OUT -> Event.OUT;
      case BLOCKED -> outcome.winningSide().isPresent() ? Event.BLOCK : Event.TIE;
      case TARGET, RESIGNED -> Event.TARGET;
    };
  }

  private int[] measure(List<Measure> measures, int[] values) {
    for (Measure measure : measures) {
      values[measure.index()] = measure.reader().applyAsInt(this);
    }
    return values;
  }

  private void weighHands() {
    Arrays.setAll(pips, seat -> rules.weight(hands.get(seat)));
  }

  private void follow(Move move, GameState next) {
    before = state;
    state = next;
    moves++;
    mover = before.turn();
    // A run is still known at the move that ends it.
    drawRun = (last.isDraw() ? drawRun : 0) + (move.isDraw() ? 1 : 0);
    passRun = (last.tile().isPresent() ? 0 : passRun) + (move.isPass() ? 1 : 0);
    last = move;
    tile = move.isDraw() ? boneyard.get(before.drawCount()) : move.tile().orElse(null);
    if (tile == null) {
      pass();
    } else if (move.isDraw()) {
      hands.get(mover).add(tile);
    } else {
      place(tile, move);
    }
    longestDrawRun = Math.max(longestDrawRun, drawRun);
    largestHand = Math.max(largestHand, hands.get(mover).size());
    scored = scoresInPlay() ? state.spectatorView().lastMove().orElseThrow() : null;
  }

  private boolean scoresInPlay() {
    return rules.fives()
        || rules.threes()
        || rules.allPass() + rules.firstPass() > 0
        || !rules.houseRules().isEmpty();
  }

  private void pass() {
    passes++;
    if (rules.layoutRule() == LayoutRule.TRAINS
        && ((markers >> mover) & 1) == 0
        && state.board().arms().get(mover).hasMarker()) {
      markers |= 1 << mover;
    }
  }

  private void place(Tile laid, Move move) {
    hands.get(mover).remove(laid);
    countOffTable(laid, -1);
    placed[mover]++;
    placementRun = mover == placer ? placementRun + 1 : 1;
    placer = mover;
    doubleRun = laid.isDouble() ? doubleRun + 1 : 0;
    if (laid.isDouble() && doubles++ == 0) {
      firstDoubleAt = before.playCount();
    }
    suitsFitted = (armsShowing(laid.low()) > 0 ? 1 : 0);
    suitsFitted += armsShowing(laid.high()) > (laid.isDouble() ? 1 : 0) ? 1 : 0;

    if (arms == 0) {
      armsEndingInDoubles = laid.isDouble() ? 0b11 : 0;
    } else {
      arm = move.end().map(End::ordinal).orElse(move.arm().orElse(0));
      lengths[arm]++;
      shown[arm] = laid.otherHalf(shown[arm]);
      armsEndingInDoubles = (armsEndingInDoubles & ~(1 << arm)) | (laid.isDouble() ? 1 << arm : 0);
      markers &= arm == mover ? ~(1 << arm) : -1;
    }
    if (rules.layoutRule() == LayoutRule.FOOT && laid.isDouble()) {
      shown[arms++] = laid.low();
      shown[arms++] = laid.low();
    } else if (arms == 0 || (rules.spinner() && arms == 2)) {
      arms = 0;
      state.line().ends().values().forEach(value -> shown[arms++] = value);
    }
  }

  private void countOffTable(Tile counted, int change) {
    offTable[counted.low()] += change;
    offTable[counted.high()] += counted.isDouble() ? 0 : change;
  }

  int armsShowing(int suit) {
    int count = 0;
    for (int n = 0; n < arms; n++) {
      count += shown[n] == suit ? 1 : 0;
    }
    return count;
  }

  /** Whether the last move placed a tile. */
  boolean hasPlaced() {
    return last.tile().isPresent();
  }

  int drawable() {
    return boneyard.size() - state.drawCount() - rules.reserve();
  }
}
