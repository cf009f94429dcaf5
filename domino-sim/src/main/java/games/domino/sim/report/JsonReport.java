package games.domino.sim.report;

import com.google.gson.stream.JsonWriter;
import games.domino.sim.Elo;
import games.domino.sim.Rating;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import games.domino.sim.Timing;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A summary for programs. Keys may be added, but none may change or go. */
public final class JsonReport {
  private final JsonWriter json;
  private final Summary summary;

  private JsonReport(JsonWriter json, Summary summary) {
    this.json = json;
    this.summary = summary;
  }

  public static String of(Summary summary, @Nullable Sprt sprt) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonWriter json = new JsonWriter(text)) {
      json.setIndent("  ");
      new JsonReport(json, summary).write(sprt);
    }
    return text + "\n";
  }

  private void write(@Nullable Sprt sprt) throws IOException {
    json.beginObject();
    json.name("games").value(summary.games());
    json.name("deals").value(summary.deals());
    json.name("seed")
        .value(summary.seed().isPresent() ? Long.valueOf(summary.seed().getAsLong()) : null);
    json.name("rules").value(summary.rules().toString());
    json.name("blocked").value(summary.blocked());
    json.name("ties").value(summary.ties());
    json.name("forfeits").value(summary.forfeits());
    json.name("leaderWins").value(summary.leaderWins());
    score("leaderScore", summary.leaderScore());
    if (summary.anchor().isPresent()) {
      json.name("anchor").value(summary.anchor().get());
    }
    json.name("players").beginArray();
    for (Standing standing : summary.standings()) {
      player(standing);
    }
    json.endArray();
    if (summary.elo().isPresent()) {
      duel(summary.elo().get());
    }
    if (sprt != null) {
      sprt(sprt);
    }
    if (!summary.timings().isEmpty()) {
      times();
    }
    json.name("seeds").beginArray();
    for (Map.Entry<Long, Long> seed : summary.gamesBySeed().entrySet()) {
      json.beginObject()
          .name("seed")
          .value(seed.getKey())
          .name("games")
          .value(seed.getValue())
          .endObject();
    }
    json.endArray().endObject();
  }

  private void player(Standing standing) throws IOException {
    json.beginObject();
    json.name("name").value(standing.name());
    json.name("wins").value(standing.wins());
    json.name("ties").value(standing.ties());
    json.name("losses").value(standing.losses());
    json.name("forfeits").value(standing.forfeits());
    score("score", Optional.of(standing.score()));
    figure("meanMargin", standing.meanMargin());
    if (standing.rating().isPresent()) {
      rating(standing.name(), standing.rating().get());
      against(standing.name());
    }
    if (standing.forfeits() > 0) {
      json.name("forfeitCauses").beginArray();
      for (Map.Entry<String, Long> cause : standing.forfeitCauses().entrySet()) {
        json.beginObject().name("cause").value(cause.getKey());
        json.name("games").value(cause.getValue()).endObject();
      }
      json.endArray();
    }
    json.endObject();
  }

  private void rating(String name, Rating rating) throws IOException {
    figure("rating", rating.value());
    figure("ratingLow", rating.low());
    figure("ratingHigh", rating.high());
    json.name("ratingGroup").value(Ranking.groupOf(name, summary));
  }

  private void against(String name) throws IOException {
    json.name("against").beginArray();
    for (Standing other : summary.standings()) {
      if (!other.name().equals(name) && summary.haveMet(name, other.name())) {
        json.beginObject().name("name").value(other.name());
        score("score", Optional.of(summary.headToHead(name, other.name())));
        json.endObject();
      }
    }
    json.endArray();
  }

  private void score(String key, Optional<Score> score) throws IOException {
    figure(key, score.stream().mapToDouble(Score::value).findAny());
    figure(key + "Low", score.stream().mapToDouble(Score::low).findAny());
    figure(key + "High", score.stream().mapToDouble(Score::high).findAny());
  }

  private void times() throws IOException {
    json.name("times").beginArray();
    for (Timing timing : summary.timings()) {
      json.beginObject().name("name").value(timing.name());
      json.name("decisions").value(timing.decisions());
      figure("meanSeconds", timing.mean().toNanos() / 1e9);
      figure("slowestSeconds", timing.slowest().toNanos() / 1e9);
      json.endObject();
    }
    json.endArray();
  }

  private void duel(Elo elo) throws IOException {
    json.name("pairs").jsonValue(summary.pairCounts().toString());
    figure("elo", elo.difference());
    figure("eloLow", elo.low());
    figure("eloHigh", elo.high());
    figure("los", elo.los());
  }

  private void sprt(Sprt sprt) throws IOException {
    json.name("sprt").beginObject();
    figure("elo0", sprt.elo0());
    figure("elo1", sprt.elo1());
    figure("llr", sprt.llr(summary));
    Sprt.Verdict verdict = sprt.verdict(summary);
    json.name("verdict").value(verdict == Sprt.Verdict.UNDECIDED ? "undecided" : verdict.name());
    json.endObject();
  }

  private void figure(String key, OptionalDouble value) throws IOException {
    if (value.isPresent()) {
      figure(key, value.getAsDouble());
    } else {
      json.name(key).nullValue();
    }
  }

  /** In twelve decimals, because JDKs differ in how many digits they print of a double. */
  private void figure(String key, double value) throws IOException {
    BigDecimal rounded =
        new BigDecimal(value).setScale(12, RoundingMode.HALF_EVEN).stripTrailingZeros();
    json.name(key).jsonValue(rounded.setScale(Math.max(rounded.scale(), 1)).toPlainString());
  }
}
