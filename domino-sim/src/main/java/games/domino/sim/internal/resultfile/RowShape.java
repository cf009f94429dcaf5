package games.domino.sim.internal.resultfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Which columns a run writes. Those that only some runs need come last.
 *
 * @param recorded whether rows hold their deals and moves
 * @param rotated whether partners change seats
 * @param dealSet the fingerprint of fixed deals; empty for shuffled ones
 * @param versions of the entrants' code, by entrant; none if rows do not say
 */
public record RowShape(
    int sides, boolean recorded, boolean rotated, String dealSet, List<String> versions) {

  public RowShape withoutVersions() {
    return new RowShape(sides, recorded, rotated, dealSet, List.of());
  }

  /** The {@link Row#origin} of the first game, which seats the first entrants in their order. */
  public String origin() {
    return dealSet + versions.stream().limit(sides).toList();
  }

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
    if (!versions.isEmpty()) {
      columns.addAll(Columns.VERSION.subList(0, sides));
    }
    return (String.join(",", columns) + "\n").getBytes(UTF_8);
  }
}
