package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import java.util.Map;

/** What someone who holds no tiles may know. It shows no hand until the round is over. */
@Immutable
public final class SpectatorView extends TableView {
  SpectatorView(Rules rules, Position position) {
    super(rules, position);
  }

  /**
   * {@return the view that {@link #toMap} described} See {@link PlayerView#fromMap}.
   *
   * @param map as any JSON library has read it
   * @throws IllegalArgumentException naming the key, if the map is damaged or no game can lead to
   *     it
   * @since 0.2.0
   */
  public static SpectatorView fromMap(Map<?, ?> map) {
    return ViewReader.ofSpectator(map);
  }
}
