package games.domino.sim.bots;

import com.google.common.base.Splitter;
import com.google.gson.Gson;
import games.domino.core.PlayerView;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/**
 * What passes between a run and a {@link BotHost}. Both ends are of one build, so none of this is a
 * promise. A host answers {@link #READY} to a first {@link #GO}, to its {@link Parcel} and to each
 * {@link Request}. After a request it waits for another {@link #GO}, and answers that with a move,
 * so that rebuilding the view takes none of the bot's time.
 */
final class HostLines {
  static final String GO = "go\n";
  static final String READY = "ready";
  static final String OUT_OF_MEMORY = "full";

  /** Starts an answer that is the cause of a forfeit. */
  static final String FORFEIT = "!";

  private static final Gson GSON = new Gson();

  private HostLines() {}

  static String forfeit(String cause) {
    return FORFEIT + new Forfeit(cause).getMessage();
  }

  /**
   * One decision.
   *
   * @param seed of the seat's stream in this game
   * @param newGame whether it is the seat's first in this game
   */
  record Request(long game, long seed, boolean newGame, PlayerView view) {
    String toLine() {
      return game + " " + seed + " " + newGame + " " + GSON.toJson(view.toMap()) + "\n";
    }

    static Request parse(String line) {
      List<String> words = Splitter.on(' ').limit(4).splitToList(line);
      return new Request(
          Long.parseLong(words.get(0)),
          Long.parseLong(words.get(1)),
          Boolean.parseBoolean(words.get(2)),
          PlayerView.fromMap(GSON.fromJson(words.get(3), Map.class)));
    }
  }

  /** A bot's code, and how to make its players. */
  record Parcel(BotCode.Parts parts, PlayerMaker maker) implements Serializable {
    String toLine() {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
        objects.writeObject(this);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\n";
    }

    static Parcel parse(String line) throws IOException {
      byte[] bytes = Base64.getDecoder().decode(line);
      try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
        return (Parcel) objects.readObject();
      } catch (ClassNotFoundException e) {
        throw new IOException(e);
      }
    }
  }

  /**
   * Words about the bot, sent as a comment.
   *
   * @param kind one word
   * @param text lines without tabs
   */
  record Note(String kind, String text) {
    String toLine() {
      return "#" + kind + " " + text.replace('\n', '\t');
    }

    static Note parse(String comment) {
      int space = Math.max(comment.indexOf(' '), 1);
      return new Note(
          comment.substring(1, space), comment.substring(space).strip().replace('\t', '\n'));
    }
  }
}
