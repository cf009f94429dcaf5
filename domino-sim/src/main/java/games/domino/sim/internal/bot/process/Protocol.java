package games.domino.sim.internal.bot.process;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import games.domino.core.PlayerView;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The lines that a program reads and prints. */
public final class Protocol {
  /** A cause of a forfeit, with a save after it. The run tries that round before it blames. */
  public static final String HOUSE_RULE_FAILED = "a house rule fails in ";

  private static final int VERSION = 1;
  private static final String FORFEIT = "forfeit";
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private Protocol() {}

  /** A request that the caller may add to. It takes one number from the seat's stream. */
  public static Map<String, Object> request(long game, PlayerView view, RandomGenerator stream) {
    Map<String, Object> request = new LinkedHashMap<>();
    request.put("protocol", VERSION);
    request.put("game", game);
    request.putAll(view.toMap());
    request.put("seed", nextSeed(stream));
    return request;
  }

  /**
   * The seed of a decision. A stream's own numbers would give away the run's seed, and with it
   * every hand, so they pass through a one-way hash.
   */
  public static long nextSeed(RandomGenerator stream) {
    return Integer.toUnsignedLong(Hashing.sha256().hashLong(stream.nextLong()).asInt()) >> 1;
  }

  /** What a program that asks for results reads after each game. */
  public static Map<String, Object> gameOver(long game, int seat, Scorecard card, int side) {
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
    result.put("score", (double) card.share(side) / Scorecard.POINT);
    return result;
  }

  public static String toLine(Map<String, Object> request) {
    // Gson's own StringWriter takes a lock for each token.
    StringBuilder line = new StringBuilder(2048);
    GSON.toJson(request, line);
    return line.append('\n').toString();
  }

  /** The answer with which a program gives a game up. */
  public static String forfeit(String cause) {
    return FORFEIT + " " + Text.oneLine(cause);
  }

  /** The cause in an answer that gives a game up. */
  public static Optional<String> causeIn(String answer) {
    List<String> words = Splitter.on(' ').limit(2).trimResults().splitToList(answer.strip());
    return words.get(0).equals(FORFEIT)
        ? Optional.of(words.size() == 2 ? words.get(1) : "gave up")
        : Optional.empty();
  }
}
