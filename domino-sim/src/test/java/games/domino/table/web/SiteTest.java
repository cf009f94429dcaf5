package games.domino.table.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  @TempDir Path folder;

  private static Site release(String main) throws IOException {
    SortedMap<String, byte[]> sources = Site.sources();
    sources.put("main.js", main.getBytes(UTF_8));
    return new Site(sources);
  }

  @Test
  void aLaterReleaseReplacesAnEarlierOneAndKeepsOtherFiles() throws IOException {
    Files.writeString(folder.resolve("CNAME"), "mine");
    release("first").writeTo(folder);
    String worker = Files.readString(folder.resolve("service-worker.js"));
    release("second").writeTo(folder);
    assertThat(folder.resolve("main.js")).hasContent("second");
    assertThat(folder.resolve("service-worker.js")).content().isNotEqualTo(worker);
    assertThat(folder.resolve("CNAME")).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "service-worker.js"})
  void aFileOfTheUsersIsNeverReplaced(String name) throws IOException {
    Files.writeString(folder.resolve(name), "mine");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> release("first").writeTo(folder))
        .withMessageContaining(name);
    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(folder.resolve(name)).hasContent("mine");
  }

  @Test
  void norIsOneThatTheyHaveEdited() throws IOException {
    release("first").writeTo(folder);
    Files.writeString(folder.resolve("styles/page.css"), "mine");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> release("second").writeTo(folder))
        .withMessageContaining("page.css");
    assertThat(folder.resolve("main.js")).hasContent("first");
  }

  @Test
  void theServerHasTheSitesFilesAndNoOthers() throws Exception {
    try (TableServer server = new TableServer(release("first"), 0)) {
      assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
      assertThat(get(server, "?seed=1").body()).startsWith("<!doctype html>");
      assertThat(get(server, "main.js").headers().firstValue("Content-Type"))
          .hasValue("text/javascript");
      assertThat(get(server, "rules=cuban?seed=1").headers().firstValue("Location"))
          .hasValue("/?rules=cuban&seed=1");
      assertThat(get(server, "../Site.class").statusCode()).isEqualTo(404);
    }
  }

  private static HttpResponse<String> get(TableServer server, String path) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + path)).build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }
}
