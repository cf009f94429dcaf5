package games.domino.sim.internal.bot.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import games.domino.core.HouseRuleException;
import games.domino.core.IllegalMoveException;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.search.Beliefs;
import games.domino.sim.internal.bot.process.Protocol;
import games.domino.sim.internal.game.Forfeit;
import games.domino.sim.internal.game.Scorecard;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The program in which a Java bot plays one seat. It speaks the public {@link Protocol}. */
public final class BotHost {
  /** The exit status if the bot cannot be loaded. A JVM that cannot start has it too. */
  public static final int FAILED = 1;

  private static final TypeAdapter<Object> ANY_VALUE = JavaCommand.GSON.getAdapter(Object.class);

  /**
   * All that it needs of a request. To read the keys that follow from these takes twice as long.
   */
  private static final ImmutableSet<String> KEYS =
      ImmutableSet.of(
          "game",
          "seed",
          "seat",
          "hand",
          "rules",
          "round",
          "target",
          "multiplier",
          "leader",
          "history",
          "start");

  record Job(JavaCode code, List<Path> houseRules, int heapMegabytes) {}

  private final JavaCode code;
  private @Nullable Supplier<Player> players;
  private @Nullable Player player;
  private long game;
  private boolean traceShown;

  private BotHost(JavaCode code) {
    this.code = code;
    players = code.load(System.err::println);
  }

  public static List<String> command(JavaCode code, Rules rules, int heapMegabytes) {
    Job job = new Job(code, HouseRuleLoader.pathsFor(rules), heapMegabytes);
    return JavaCommand.of(BotHost.class, heapMegabytes, job);
  }

  public static void main(String[] args) throws IOException {
    Job job = JavaCommand.job(args, Job.class);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    OutputStream answers = new FileOutputStream(FileDescriptor.out);
    // Made beforehand, since there may be no memory to make it with.
    byte[] heapIsFull =
        line(Protocol.forfeit(Scorecard.OUT_OF + " " + job.heapMegabytes + " MB of memory"));
    PrintStream printed = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setIn(InputStream.nullInputStream());
    System.setOut(printed);
    System.setErr(printed);
    int status = FAILED;
    try {
      HouseRuleLoader.install(job.houseRules);
      BotHost host = new BotHost(job.code);
      for (String request = requests.readLine(); request != null; request = requests.readLine()) {
        try {
          answers.write(line(host.answer(read(request))));
        } catch (OutOfMemoryError full) {
          // Its static fields go with its classes, which are loaded anew for the next game.
          host.players = null;
          host.player = null;
          answers.write(heapIsFull);
        }
      }
      status = 0;
    } catch (RuntimeException | Error broken) {
      printed.println(broken instanceof IllegalArgumentException ? broken.getMessage() : broken);
    } finally {
      // The bot's own threads must not keep the process alive.
      System.exit(status);
    }
  }

  private static Map<String, Object> read(String line) throws IOException {
    Map<String, Object> request = new HashMap<>();
    JsonReader json = new JsonReader(new StringReader(line));
    for (json.beginObject(); json.hasNext(); ) {
      String key = json.nextName();
      if (KEYS.contains(key)) {
        request.put(key, ANY_VALUE.read(json));
      } else {
        json.skipValue();
      }
    }
    return request;
  }

  private String answer(Map<?, ?> request) {
    long number = number(request, "game");
    if (players == null) {
      players = code.load(System.err::println);
    }
    if (player == null || number != game) {
      game = number;
      player = new GuardedPlayer(players, this::showFirstTrace);
    }
    try {
      PlayerView view = PlayerView.fromMap(request);
      Move move = player.choose(view, Seeds.generator(number(request, "seed")));
      if (!view.legalMoves().contains(move)) {
        // Any deal that fits the view words the refusal as the run would, and spares a restart.
        var unused = Beliefs.of(view).sample(Seeds.generator(0)).play(move);
      }
      return move.toString();
    } catch (Forfeit | IllegalMoveException e) {
      return Protocol.forfeit(String.valueOf(e.getMessage()));
    } catch (HouseRuleException e) {
      return Protocol.forfeit(Protocol.HOUSE_RULE_FAILED + e.game());
    }
  }

  private void showFirstTrace(Throwable thrown) {
    if (!traceShown) {
      traceShown = true;
      System.err.println(BotExceptions.threwIn(game, thrown));
    }
  }

  private static long number(Map<?, ?> request, String key) {
    return ((Number) requireNonNull(request.get(key))).longValue();
  }

  private static byte[] line(String text) {
    return (text + "\n").getBytes(UTF_8);
  }
}
