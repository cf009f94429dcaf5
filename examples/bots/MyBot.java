import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.core.player.Player;
import java.util.Collections;
import java.util.Comparator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.NullMarked;

/** Plays doubles first, then from its longest suits. Try: ./domino run MyBot.java heaviest */
@NullMarked
public class MyBot implements Player {
  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    return Collections.max(
        view.legalMoves(),
        Comparator.comparingInt(move -> move.tile().map(tile -> appeal(tile, view)).orElse(0)));
  }

  private static int appeal(Tile tile, PlayerView view) {
    int appeal = tile.pips() + (tile.isDouble() ? 20 : 0);
    for (Tile held : view.hand()) {
      if (held.has(tile.low()) || held.has(tile.high())) {
        appeal += 12;
      }
    }
    return appeal;
  }
}
