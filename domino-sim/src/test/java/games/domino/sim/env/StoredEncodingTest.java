package games.domino.sim.env;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.domino.core.GameState;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.encoding.ObservationPart;
import games.domino.core.encoding.ViewEncoder;
import games.domino.core.player.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What models were trained on stays as it is. These files are never written again. */
class StoredEncodingTest {
  private static final Path STORED = Path.of("src/test/resources/compatibility/0.2.0");

  @Test
  void versionOneIsAsStored() throws IOException {
    for (JsonObject stored : lines("encoding-1.jsonl")) {
      String state = stored.get("state").getAsString();
      assertThat(JsonParser.parseString(encoded(state))).isEqualTo(stored);
    }
  }

  @Test
  void aSeedGivesTheStoredEpisodes() throws IOException {
    for (JsonObject stored : lines("episodes.jsonl")) {
      String rules = stored.get("rules").getAsString();
      assertThat(digestOfEpisodes(rules)).as(rules).isEqualTo(stored.get("sha256").getAsString());
    }
  }

  private static List<JsonObject> lines(String file) throws IOException {
    List<String> lines = Files.readAllLines(STORED.resolve(file));
    assertThat(lines).isNotEmpty();
    return lines.stream().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  static String encoded(String state) {
    PlayerView view = GameState.parse(state).view();
    ViewEncoder encoder = ViewEncoder.of(view.rules());
    Map<String, Integer> actions = new LinkedHashMap<>();
    view.legalMoves().forEach(move -> actions.put(move.toString(), encoder.action(view, move)));
    Map<String, List<?>> layout = new LinkedHashMap<>();
    encoder.parts().forEach(part -> layout.put(part.name(), List.of(part.offset(), part.shape())));
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("state", state);
    line.put("version", encoder.version());
    line.put("actionCount", encoder.actionCount());
    line.put("actions", actions);
    line.put("observationSize", encoder.observationSize());
    line.put("layout", layout);
    line.put("observation", numbersOtherThanZero(encoder, view));
    return new Gson().toJson(line);
  }

  private static Map<String, Map<Integer, Float>> numbersOtherThanZero(
      ViewEncoder encoder, PlayerView view) {
    float[] observation = encoder.observation(view);
    Map<String, Map<Integer, Float>> parts = new LinkedHashMap<>();
    for (ObservationPart part : encoder.parts()) {
      parts.put(
          part.name(),
          IntStream.range(0, part.size())
              .filter(n -> observation[part.offset() + n] != 0)
              .boxed()
              .collect(toMap(n -> n, n -> observation[part.offset() + n])));
    }
    return parts;
  }

  static String digestOfEpisodes(String rules) {
    Rig rig = new Rig(Rules.parse(rules), 2, builder -> builder.opponent(Players::random));
    rig.environment.reset(7);
    Hasher digest = Hashing.sha256().newHasher();
    for (int step = 0; step < 250; step++) {
      for (float[] numbers : List.of(rig.observations, rig.rewards)) {
        for (float number : numbers) {
          digest.putFloat(number);
        }
      }
      digest.putBytes(rig.masks).putBytes(rig.ended).putInt(rig.seats[0]).putInt(rig.seats[1]);
      rig.step(Players.heaviestTile());
    }
    return digest.hash().toString();
  }
}
