package games.domino.table.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import games.domino.table.web.Client.Answer;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableServerTest extends ServerFixture {
  /** The person is to open, with 2-2, and also holds 0-4. */
  private static final String PERSON_OPENS = "{'seed': 0}";

  private static final String JSON = "Content-Type: application/json";

  @Test
  void servesThePageOnLoopbackAndForbidsItToLoadFromElsewhere() {
    assertThat(client.address().getHost()).isEqualTo("127.0.0.1");
    Answer page = client.get("/?seed=3");
    assertThat(page.body()).contains("main.js");
    assertThat(page.head()).contains("text/html; charset=utf-8", "default-src 'self'");
    assertThat(client.get("/portuguese-story.js").body()).contains("Dominó!");
    assertThat(client.send("HEAD /", "", client.host()))
        .extracting(Answer::status, Answer::body)
        .containsExactly(200, "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/none.js", "/../Api.class", "/%2e%2e/page/main.js", "/api/", "/api/games/0"})
  void servesNothingElse(String path) {
    assertThat(client.get(path).status()).isEqualTo(404);
  }

  @Test
  void offersEveryPresetAndBuiltInPlayerAndDefaultsToDrawAgainstHeaviest() {
    var choices = client.get("/api/choices").json();
    assertThat(choices.getAsJsonArray("rules"))
        .map(preset -> Rules.parse(preset.getAsString()))
        .isEqualTo(Rules.presets());
    var seatings = choices.getAsJsonObject("seatings");
    assertThat(seatings.getAsJsonObject("cuban").keySet()).containsExactly("4");
    assertThat(seatings.getAsJsonObject("mexican-train").keySet()).hasSize(7);
    assertThat(choices.getAsJsonArray("opponents")).hasSameSizeAs(Players.builtIn());
    assertThat(client.post("/api/games", "{}").body())
        .contains("\"rules\":\"draw\"", "\"opponent\":\"heaviest\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          move | {'version': 0, 'move': '0-4'}   | 409 | must open with 2-2
          move | {'version': 0, 'move': '6-6'}   | 409 | does not hold 6-6
          move | {'version': 0, 'move': 'draw'}  | 409 | can play a tile
          move | {'version': 1, 'move': '2-2'}   | 409 | the game is at 0
          step | {'version': 0}                  | 409 | not the computer's turn
          next | {'version': 0}                  | 409 | not over yet
          review | {'version': 0}                | 409 | not over yet
          undo | {'version': 0}                  | 409 | no move to take back
          hint | {'version': 5}                  | 409 | the game is at 0
          move | {'version': 0, 'move': 'x'}     | 400 | 'x' is not a move
          move | {'version': 0, 'move': ['2-2']} | 400 | 'move' must be a string
          move | {'version': 0.5, 'move': '2-2'} | 400 | 'version' must be a whole number
          move | {'version': 0}                  | 400 | 'move' is missing
          move | {'move': '2-2'}                 | 400 | 'version' is missing
          move | {'version': 0, 'move': '2-2'} 1 | 400 | must be a JSON object
          move | []                              | 400 | must be a JSON object
          move | ""                              | 400 | must be a JSON object
          peek | {'version': 0}                  | 404 | no such route
          """)
  void aBadRequestChangesNothingAndGetsTheReason(
      String action, String body, int status, String reason) {
    String game = client.start(PERSON_OPENS);
    String before = client.get(game).body();
    Answer answer = client.post(game + "/" + action, body);
    assertThat(answer.status()).isEqualTo(status);
    assertThat(answer.error()).contains(reason);
    assertThat(client.get(game).body()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'rules': 'cubano'}                     | rules    | did you mean 'cuban'
          {'opponent': 'nobody'}                  | opponent | unknown player 'nobody'
          {'opponent': 'expert:samples=999999'}   | opponent | take no options
          {'opponent': 'level:n=11'}              | opponent | 11
          {'seed': '9223372036854775808'}         | seed     | 'seed' must be a whole number
          """)
  void aBadSetupGetsTheSettingAndTheReason(String body, String setting, String reason) {
    Answer answer = client.post("/api/games", body);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.json().get("setting").getAsString()).isEqualTo(setting);
    assertThat(answer.error()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({"level, level:n=5", "level:n=07, level:n=7", "Level:N=10, level:n=10"})
  void aLevelIsNamedInOneSpelling(String asked, String named) {
    Answer answer = client.post("/api/games", "{'opponent': '" + asked + "'}");
    assertThat(answer.json().get("opponent").getAsString()).isEqualTo(named);
  }

  @Test
  void aLinkWithoutItsQuestionMarkIsMendedAndABrowserGetsAPageForAnyOther() {
    Answer mended = client.get("/rules=cuban&seed=7?lang=es");
    assertThat(mended.status()).isEqualTo(303);
    assertThat(mended.head()).contains("Location: /?rules=cuban&seed=7&lang=es");
    Answer lost = client.send("GET /cuban/7", "", client.host(), "Accept: text/html");
    assertThat(lost.status()).isEqualTo(404);
    assertThat(lost.body()).contains("Go to the table");
  }

  @Test
  void halfSentRequestsHoldNobodyUp() throws IOException {
    try (Closer closer = Closer.create()) {
      List<Socket> stalled = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        Socket socket =
            closer.register(new Socket(client.address().getHost(), client.address().getPort()));
        socket.getOutputStream().write("HEAD / HTTP/1.1\r\n".getBytes(UTF_8));
        stalled.add(socket);
      }
      assertThat(client.get("/icon.svg").status()).isEqualTo(200);
      // Had that answer waited for the first of them to time out, this one would be closed.
      Socket first = stalled.get(0);
      first.getOutputStream().write((client.host() + "\r\n\r\n").getBytes(UTF_8));
      assertThat(first.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");
    }
  }

  @Test
  void ofDoubledRequestsOnlyOneCounts() {
    // The computer opens with 6-6, and the person then has eight tiles to draw.
    String game = client.start("{'seed': 254}");
    client.post(game + "/step", "{'version': 0}");
    assertThat(
            IntStream.range(0, 8)
                .parallel()
                .map(i -> client.post(game + "/move", "{'version': 1, 'move': 'draw'}").status()))
        .containsOnly(200, 409)
        .containsOnlyOnce(200);
    assertThat(client.get(game).body()).contains("\"boneyardSize\":13");
  }

  @Test
  void onlyASmallJsonPostChangesAGame() {
    String move = client.start(PERSON_OPENS) + "/move";
    String body = "{\"version\": 0, \"move\": \"2-2\"}";
    String largest = body + " ".repeat(Request.MOST_BODY_BYTES - body.length());
    assertThat(client.send("GET " + move, body, client.host(), JSON).head())
        .contains("405", "Allow: POST");
    assertThat(client.send("POST " + move, body, client.host()).status()).isEqualTo(415);
    assertThat(client.post(move, largest + " ").status()).isEqualTo(413);
    assertThat(client.post(move, largest).status()).isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:9000,         http://localhost:9000, 201",
    "127.0.0.1,              '',                    201",
    "example.test,           '',                    403",
    "localhost.example.test, '',                    403",
    "'',                     '',                    403",
    "localhost:9000,         http://example.test,   403",
    "localhost:9000,         http://localhost:9001, 403",
    "localhost:9000,         null,                  403"
  })
  void refusesForeignHostAndOriginHeaders(String host, String origin, int status) {
    String[] headers = {"Host: " + host, "Origin: " + origin, JSON};
    assertThat(client.send("POST /api/games", "{}", headers).status()).isEqualTo(status);
    assertThat(client.send("GET /", "", headers).status() == 403).isEqualTo(status == 403);
  }

  @Test
  void dropsTheGameUnusedForLongest() {
    String used = client.start("{}");
    String unused = client.start("{}");
    for (int games = 2; games < Api.MOST_GAMES; games++) {
      client.start("{}");
    }
    client.get(used);
    client.start("{}");
    assertThat(client.get(used).status()).isEqualTo(200);
    assertThat(client.get(unused).status()).isEqualTo(404);
  }
}
