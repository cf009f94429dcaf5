package games.domino.core.testkit;

import games.domino.core.Deal;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A {@link PlainRound} of Mexican Train. */
final class PlainTrains extends PlainRound {
  private final Set<String> markers = new HashSet<>();

  /** The trains that end in a double, oldest first. */
  private final List<String> doubles = new ArrayList<>();

  private int firstTurnsLeft;
  private boolean placedThisTurn;

  PlainTrains(Rules rules, EngineFault fault, Deal deal, int leader, Tile engine) {
    super(rules, fault, deal, leader, engine);
    for (int train = 0; train <= rules.players(); train++) {
      open.put("@" + train, engine.low());
    }
    firstTurnsLeft = rules.chain() ? rules.players() : 0;
  }

  @Override
  List<String> legalMoves() {
    return mayStop()
        ? Stream.concat(placements().stream(), Stream.of("pass")).toList()
        : super.legalMoves();
  }

  @Override
  Collection<String> places() {
    if (firstTurnsLeft > 0) {
      return List.of(own());
    }
    List<String> oldest = doubles.stream().filter(this::endsInOpenDouble).limit(1).toList();
    Set<String> usual = new HashSet<>(markers);
    usual.addAll(List.of(own(), "@" + rules.players()));
    if (!oldest.isEmpty() && fault == EngineFault.COVERS_A_DOUBLE_ON_ANOTHER_TRAIN) {
      usual.addAll(oldest);
      return usual.stream().filter(at -> open.get(at).equals(open.get(oldest.get(0)))).toList();
    }
    return oldest.isEmpty() ? usual : oldest;
  }

  @Override
  boolean lay(Tile tile, String train) {
    open.put(train, tile.otherHalf(open.get(train)));
    doubles.remove(train);
    if (tile.isDouble()) {
      doubles.add(train);
    }
    if (train.equals(own())) {
      markers.remove(train);
    }
    placedThisTurn = true;
    return firstTurnsLeft == 0 && !endsInOpenDouble(train);
  }

  @Override
  void pass() {
    if (!mayStop() && markers.add(own()) && fault != EngineFault.BLOCKS_DESPITE_A_NEW_MARKER) {
      passes = 0;
    }
    if (firstTurnsLeft == 0) {
      super.pass();
    }
  }

  @Override
  void endTurn() {
    super.endTurn();
    placedThisTurn = false;
    firstTurnsLeft = Math.max(0, firstTurnsLeft - 1);
    over &= firstTurnsLeft == 0;
  }

  private boolean mayStop() {
    return firstTurnsLeft > 0 && placedThisTurn && !endsInOpenDouble(own());
  }

  private boolean endsInOpenDouble(String train) {
    return doubles.contains(train)
        && (fault == EngineFault.BINDS_TO_A_DOUBLE_OF_A_SPENT_SUIT
            || Stream.concat(boneyard.stream(), hands.stream().flatMap(List::stream))
                .anyMatch(tile -> tile.has(open.get(train))));
  }

  private String own() {
    return "@" + turn;
  }
}
