package games.domino.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import games.domino.sim.Elo;
import games.domino.sim.Rating;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import games.domino.sim.Timing;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A summary for programs. Keys may be added, but none may change or go. */
public final class JsonReport {
  private static final Gson GSON =
      new GsonBuilder()
          .setPrettyPrinting()
          .serializeNulls()
          .disableHtmlEscaping()
          .registerTypeAdapter(
              Double.class, (JsonSerializer<Double>) (value, type, context) -> figure(value))
          .create();

  private JsonReport() {}

  public static String of(Summary summary, @Nullable Sprt sprt) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("games", summary.games());
    json.put("deals", summary.deals());
    json.put("seed", summary.seed().isPresent() ? seed(summary.seed().getAsLong(), summary) : null);
    json.put("rules", summary.rules().toString());
    json.put("blocked", summary.blocked());
    json.put("ties", summary.ties());
    json.put("forfeits", summary.forfeits());
    json.put("leaderWins", summary.leaderWins());
    putScore(json, "leaderScore", summary.leaderScore());
    summary.anchor().ifPresent(anchor -> json.put("anchor", anchor));
    json.put("players", summary.standings().stream().map(each -> player(each, summary)).toList());
    if (summary.elo().isPresent()) {
      Elo elo = summary.elo().get();
      json.put("pairs", summary.pairCounts());
      json.put("elo", orNull(elo.difference()));
      json.put("eloLow", orNull(elo.low()));
      json.put("eloHigh", orNull(elo.high()));
      json.put("los", orNull(elo.los()));
    }
    if (sprt != null) {
      json.put("sprt", test(sprt, summary));
    }
    if (!summary.timings().isEmpty()) {
      json.put("times", summary.timings().stream().map(JsonReport::timing).toList());
    }
    json.put("seeds", counts("seed", summary.gamesBySeed(), seed -> seed(seed, summary)));
    return GSON.toJson(json) + "\n";
  }

  /** A secret seed is text, since JavaScript would round such a number. */
  private static Object seed(long seed, Summary summary) {
    String text = summary.spell(seed);
    return text.equals(Long.toString(seed)) ? seed : text;
  }

  private static Object player(Standing standing, Summary summary) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("name", standing.name());
    if (SummarySentences.lacksItsNetwork(standing, summary)) {
      json.put("learnedPlaysAs", "tracker");
    }
    json.put("wins", standing.wins());
    json.put("ties", standing.ties());
    json.put("losses", standing.losses());
    json.put("forfeits", standing.forfeits());
    putScore(json, "score", Optional.of(standing.score()));
    json.put("meanMargin", orNull(standing.meanMargin()));
    if (standing.rating().isPresent()) {
      Rating rating = standing.rating().get();
      json.put("rating", rating.value());
      json.put("ratingLow", rating.low());
      json.put("ratingHigh", rating.high());
      json.put("ratingGroup", Ranking.groupOf(standing.name(), summary));
      json.put("against", against(standing, summary));
    }
    if (standing.forfeits() > 0) {
      json.put("forfeitCauses", counts("cause", standing.forfeitCauses(), cause -> cause));
    }
    return json;
  }

  private static List<Object> against(Standing standing, Summary summary) {
    List<Object> opponents = new ArrayList<>();
    for (Standing other : summary.standings()) {
      Optional<Score> score = Ranking.between(standing, other, summary);
      if (score.isPresent()) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>(Map.of("name", other.name()));
        putScore(json, "score", score);
        opponents.add(json);
      }
    }
    return opponents;
  }

  private static Object timing(Timing timing) {
    return ImmutableMap.of(
        "name",
        timing.name(),
        "decisions",
        timing.decisions(),
        "meanSeconds",
        timing.mean().toNanos() / 1e9,
        "slowestSeconds",
        timing.slowest().toNanos() / 1e9);
  }

  private static Object test(Sprt sprt, Summary summary) {
    Sprt.Verdict verdict = sprt.verdict(summary);
    return ImmutableMap.of(
        "elo0", sprt.elo0(),
        "elo1", sprt.elo1(),
        "alpha", sprt.alpha(),
        "beta", sprt.beta(),
        "llr", sprt.llr(summary),
        "verdict", verdict == Sprt.Verdict.UNDECIDED ? "undecided" : verdict.name());
  }

  /** An object for each thing, with its number of games. */
  private static <T> List<?> counts(String key, Map<T, Long> games, Function<T, Object> shown) {
    return games.entrySet().stream()
        .map(each -> ImmutableMap.of(key, shown.apply(each.getKey()), "games", each.getValue()))
        .toList();
  }

  private static void putScore(
      Map<String, @Nullable Object> json, String key, Optional<Score> score) {
    json.put(key, score.map(Score::value).orElse(null));
    json.put(key + "Low", score.map(Score::low).orElse(null));
    json.put(key + "High", score.map(Score::high).orElse(null));
  }

  private static @Nullable Double orNull(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : null;
  }

  /** In twelve decimals, because JDKs differ in how many digits they print of a double. */
  private static JsonPrimitive figure(double value) {
    BigDecimal rounded =
        new BigDecimal(value).setScale(12, RoundingMode.HALF_EVEN).stripTrailingZeros();
    return new JsonPrimitive(rounded.setScale(Math.max(rounded.scale(), 1)));
  }
}
