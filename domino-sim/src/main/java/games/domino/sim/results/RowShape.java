package games.domino.sim.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Which columns a run writes. Those that only some runs need come last.
 *
 * @param recorded whether rows hold their deals and moves
 * @param rotated whether partners change seats
 * @param dealSet the fingerprint of fixed deals; empty for shuffled ones
 * @param ownStreams whether the players' streams have another number than the game
 */
public record RowShape(
    int sides, boolean recorded, boolean rotated, String dealSet, boolean ownStreams) {

  public byte[] header() {
    List<String> columns = new ArrayList<>(List.of("game", "deal_id", "seed", "rules"));
    columns.addAll(Columns.PLAYER.subList(0, sides));
    columns.addAll(List.of("leader", "ending", "winner_side", "winner"));
    columns.addAll(Columns.POINTS.subList(0, sides));
    columns.addAll(Columns.PIPS.subList(0, sides));
    columns.addAll(List.of("rounds", "plays", "draws", "note"));
    if (recorded) {
      columns.addAll(List.of("deal", "moves"));
    }
    if (rotated) {
      columns.add(Columns.ROTATION);
      columns.addAll(Columns.SEAT);
    }
    if (!dealSet.isEmpty()) {
      columns.add(Columns.DEAL_SET);
    }
    if (ownStreams) {
      columns.add(Columns.STREAM);
    }
    return (String.join(",", columns) + "\n").getBytes(UTF_8);
  }
}
