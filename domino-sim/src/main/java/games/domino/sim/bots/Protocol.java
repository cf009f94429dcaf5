package games.domino.sim.bots;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import games.domino.core.PlayerView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The object that an outside program reads for each decision. */
public final class Protocol {
  private static final int VERSION = 1;
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private Protocol() {}

  /** A request that the caller may add to. It takes one number from the seat's stream. */
  public static Map<String, Object> request(long game, PlayerView view, RandomGenerator random) {
    Map<String, Object> request = new LinkedHashMap<>();
    request.put("protocol", VERSION);
    request.put("game", game);
    request.putAll(FirstView.covers(view.rules()) ? FirstView.of(view) : view.toMap());
    request.put("seed", random.nextLong() >>> 33);
    return request;
  }

  public static String toLine(Map<String, Object> request) {
    return GSON.toJson(request) + "\n";
  }
}
