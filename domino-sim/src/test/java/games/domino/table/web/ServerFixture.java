package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Gives each test a server of its own, which must not report a failure. */
@Timeout(60)
abstract class ServerFixture {
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private TableServer server;
  Client client;

  @BeforeEach
  void startServer() throws IOException {
    server = new TableServer(0, warnings::add);
    client = new Client(server.address());
  }

  @AfterEach
  void stopServer() {
    server.close();
    assertThat(warnings).isEmpty();
  }
}
