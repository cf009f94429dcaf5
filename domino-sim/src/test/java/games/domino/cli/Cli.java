package games.domino.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.domino.cli.console.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** What the command line did, when run in this JVM. */
public record Cli(int status, String out, String err) {
  public static Cli domino(Object... args) {
    return dominoWithInput("", args);
  }

  public static Cli dominoWithInput(String input, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    int status =
        Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public JsonObject json() {
    return JsonParser.parseString(out).getAsJsonObject();
  }
}
