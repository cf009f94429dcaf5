package games.domino.sim.internal.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import games.domino.sim.Elo;
import games.domino.sim.Rating;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import games.domino.sim.Timing;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A summary for programs. Keys may be added, but none may change or go. */
public final class JsonReport {
  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create();

  private final Summary summary;

  private JsonReport(Summary summary) {
    this.summary = summary;
  }

  public static String of(Summary summary, @Nullable Sprt sprt) {
    return GSON.toJson(new JsonReport(summary).whole(sprt)) + "\n";
  }

  private JsonObject whole(@Nullable Sprt sprt) {
    JsonObject json = new JsonObject();
    json.addProperty("games", summary.games());
    json.addProperty("deals", summary.deals());
    json.add("seed", summary.seed().isPresent() ? seed(summary.seed().getAsLong()) : null);
    json.addProperty("rules", summary.rules().toString());
    json.addProperty("blocked", summary.blocked());
    json.addProperty("ties", summary.ties());
    json.addProperty("forfeits", summary.forfeits());
    json.addProperty("leaderWins", summary.leaderWins());
    addScore(json, "leaderScore", summary.leaderScore());
    summary.anchor().ifPresent(anchor -> json.addProperty("anchor", anchor));
    addList(json, "players", summary.standings(), this::addPlayer);
    summary.elo().ifPresent(elo -> addDuel(json, elo));
    if (sprt != null) {
      json.add("sprt", test(sprt));
    }
    if (!summary.timings().isEmpty()) {
      addList(json, "times", summary.timings(), JsonReport::addTiming);
    }
    addList(
        json,
        "seeds",
        summary.gamesBySeed().entrySet(),
        (item, games) -> {
          item.add("seed", seed(games.getKey()));
          item.addProperty("games", games.getValue());
        });
    return json;
  }

  /** A secret seed is text, since JavaScript would round such a number. */
  private JsonPrimitive seed(long seed) {
    String text = summary.spell(seed);
    return text.equals(Long.toString(seed)) ? new JsonPrimitive(seed) : new JsonPrimitive(text);
  }

  private void addPlayer(JsonObject json, Standing standing) {
    json.addProperty("name", standing.name());
    if (SummarySentences.lacksItsNetwork(standing, summary)) {
      json.addProperty("learnedPlaysAs", "tracker");
    }
    json.addProperty("wins", standing.wins());
    json.addProperty("ties", standing.ties());
    json.addProperty("losses", standing.losses());
    json.addProperty("forfeits", standing.forfeits());
    addScore(json, "score", Optional.of(standing.score()));
    addFigure(json, "meanMargin", standing.meanMargin());
    standing.rating().ifPresent(rating -> addRating(json, standing, rating));
    if (standing.forfeits() > 0) {
      addList(
          json,
          "forfeitCauses",
          standing.forfeitCauses().entrySet(),
          (item, cause) -> {
            item.addProperty("cause", cause.getKey());
            item.addProperty("games", cause.getValue());
          });
    }
  }

  private void addRating(JsonObject json, Standing standing, Rating rating) {
    addFigure(json, "rating", rating.value());
    addFigure(json, "ratingLow", rating.low());
    addFigure(json, "ratingHigh", rating.high());
    json.addProperty("ratingGroup", Ranking.groupOf(standing.name(), summary));
    addList(
        json,
        "against",
        summary.standings().stream()
            .filter(other -> Ranking.between(standing, other, summary).isPresent())
            .toList(),
        (item, other) -> {
          item.addProperty("name", other.name());
          addScore(item, "score", Ranking.between(standing, other, summary));
        });
  }

  private static void addTiming(JsonObject json, Timing timing) {
    json.addProperty("name", timing.name());
    json.addProperty("decisions", timing.decisions());
    addFigure(json, "meanSeconds", timing.mean().toNanos() / 1e9);
    addFigure(json, "slowestSeconds", timing.slowest().toNanos() / 1e9);
  }

  private void addDuel(JsonObject json, Elo elo) {
    json.add("pairs", GSON.toJsonTree(summary.pairCounts()));
    addFigure(json, "elo", elo.difference());
    addFigure(json, "eloLow", elo.low());
    addFigure(json, "eloHigh", elo.high());
    addFigure(json, "los", elo.los());
  }

  private JsonObject test(Sprt sprt) {
    JsonObject json = new JsonObject();
    addFigure(json, "elo0", sprt.elo0());
    addFigure(json, "elo1", sprt.elo1());
    addFigure(json, "alpha", sprt.alpha());
    addFigure(json, "beta", sprt.beta());
    addFigure(json, "llr", sprt.llr(summary));
    Sprt.Verdict verdict = sprt.verdict(summary);
    json.addProperty("verdict", verdict == Sprt.Verdict.UNDECIDED ? "undecided" : verdict.name());
    return json;
  }

  private static <T> void addList(
      JsonObject json, String key, Collection<T> values, BiConsumer<JsonObject, T> filler) {
    JsonArray list = new JsonArray();
    for (T value : values) {
      JsonObject item = new JsonObject();
      filler.accept(item, value);
      list.add(item);
    }
    json.add(key, list);
  }

  private static void addScore(JsonObject json, String key, Optional<Score> score) {
    addFigure(json, key, score.stream().mapToDouble(Score::value).findAny());
    addFigure(json, key + "Low", score.stream().mapToDouble(Score::low).findAny());
    addFigure(json, key + "High", score.stream().mapToDouble(Score::high).findAny());
  }

  private static void addFigure(JsonObject json, String key, OptionalDouble value) {
    value.ifPresentOrElse(figure -> addFigure(json, key, figure), () -> json.add(key, null));
  }

  /** In twelve decimals, because JDKs differ in how many digits they print of a double. */
  private static void addFigure(JsonObject json, String key, double value) {
    BigDecimal rounded =
        new BigDecimal(value).setScale(12, RoundingMode.HALF_EVEN).stripTrailingZeros();
    json.addProperty(key, rounded.setScale(Math.max(rounded.scale(), 1)));
  }
}
