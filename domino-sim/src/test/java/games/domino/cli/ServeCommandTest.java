package games.domino.cli;

import static games.domino.cli.Cli.domino;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.table.web.TableServer;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
  @Test
  void aBusyPortFailsWithAWayOut() throws IOException {
    try (TableServer other = new TableServer(0, warning -> {})) {
      int port = other.address().getPort();
      Cli run = domino("serve", "--port", port);
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).contains("cannot listen on port " + port, "--port 0");
      assertThat(run.out()).isEmpty();
    }
  }

  @Test
  void aPortOutOfRangeIsWrongUsage() {
    Cli run = domino("serve", "--port", 65_536);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--port must be from 0 to 65535, not 65536");
  }
}
