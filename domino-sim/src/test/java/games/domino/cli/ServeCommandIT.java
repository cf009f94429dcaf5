package games.domino.cli;

import static games.domino.cli.Cli.domino;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;

/** It needs the WebAssembly, which is built with the jars. */
class ServeCommandIT {
  @Test
  void aBusyPortFailsWithAWayOut() throws IOException {
    try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      int port = other.getLocalPort();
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
