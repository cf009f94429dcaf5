package games.domino.sim.results;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import games.domino.core.Match;

/** The {@code deal} and {@code moves} cells of a recorded game. */
public record Recording(String deal, String moves) {
  public static Recording of(Match match) {
    return new Recording(
        match.rounds().stream().map(round -> round.deal().toString()).collect(joining(" ; ")),
        match.rounds().stream()
            .map(round -> Joiner.on(' ').join(round.moves()))
            .collect(joining(" ; "))
            .strip());
  }
}
