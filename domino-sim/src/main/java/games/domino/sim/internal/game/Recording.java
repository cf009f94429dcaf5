package games.domino.sim.internal.game;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import java.util.List;

/** The {@code deal} and {@code moves} cells of a recorded game. */
public record Recording(String deal, String moves) {
  public static Recording of(Match match) {
    List<GameState> rounds = match.rounds();
    return new Recording(
        dealCell(rounds.stream().map(GameState::deal).toList()),
        rounds.stream()
            .map(round -> Joiner.on(' ').join(round.moves()))
            .collect(joining(" ; "))
            .strip());
  }

  public static String dealCell(List<Deal> rounds) {
    return Joiner.on(" ; ").join(rounds);
  }
}
