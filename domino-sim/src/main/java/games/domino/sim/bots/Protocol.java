package games.domino.sim.bots;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import games.domino.core.PlayerView;
import games.domino.sim.results.Scorecard;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The objects that an outside program reads. */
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
    request.put("seed", nextSeed(random));
    return request;
  }

  /** Also called for a request that is not sent, so that the later ones keep their seeds. */
  @CanIgnoreReturnValue
  static long nextSeed(RandomGenerator random) {
    return random.nextLong() >>> 33;
  }

  static void addTimeLeft(Map<String, Object> request, Duration time) {
    request.put("timeLeft", time.toMillis() / 1000.0);
  }

  /** What a program that asks for results reads after each game. */
  static Map<String, Object> gameOver(long game, int seat, Scorecard card, int side) {
    return ImmutableMap.of(
        "protocol", VERSION, "game", game, "seat", seat, "result", result(card, side));
  }

  /** How a game ended for one side. It shows no tile. */
  public static Map<String, Object> result(Scorecard card, int side) {
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("ending", card.ending().toString());
    if (card.winnerSide() != Scorecard.NOBODY) {
      result.put("winnerSide", card.winnerSide());
    }
    result.put("points", Ints.asList(card.points()));
    result.put("score", (double) card.share(side) / card.point());
    return result;
  }

  public static String toLine(Map<String, Object> request) {
    return GSON.toJson(request) + "\n";
  }
}
