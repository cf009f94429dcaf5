package games.domino.js;

import static java.util.stream.Collectors.toMap;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import games.domino.core.ForcedArm;
import games.domino.core.IllegalMoveException;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.OpeningReason;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.geometry.Geometry;
import games.domino.core.player.Analysis;
import games.domino.core.player.Players;
import games.domino.core.player.Review;
import games.domino.core.search.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/** Writes what the JVM answers to the file named, for test/jvm.test.js to ask the package too. */
public final class JvmAnswers {
  private static final List<String> PLAYERS =
      List.of("learned", "tracker", "level:n=4", "heaviest", "random", "expert:samples=20");
  private static final int MOMENTS_APART = 37;
  private static final int SAMPLES = 40;

  /** Besides notation, what two class libraries may read differently. */
  private static final String TYPOS = "0123456789-|/;=,:@ LRdx+\t\u00a0\u0130\u0663\u2013";

  private JvmAnswers() {}

  public static void main(String[] args) throws IOException {
    Map<String, Object> answers =
        Map.of(
            "players", PLAYERS,
            "games", Rules.presets().stream().map(JvmAnswers::game).toList(),
            "solutions", LongStream.range(0, 10).mapToObj(JvmAnswers::solution).toList(),
            "damaged", damagedSaves(),
            "illegalMoveReasons", IllegalMoveException.Reason.values(),
            "openingReasons", OpeningReason.values(),
            "forcedArmKinds", ForcedArm.Kind.values());
    JsonSerializer<Object> text = (value, type, json) -> new JsonPrimitive(value.toString());
    JsonSerializer<Enum<?>> word =
        (value, type, json) ->
            new JsonPrimitive(value.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    Files.writeString(
        Path.of(args[0]),
        new GsonBuilder()
            .registerTypeAdapter(Move.class, text)
            .registerTypeAdapter(Tile.class, text)
            .registerTypeHierarchyAdapter(Enum.class, word)
            .create()
            .toJson(answers));
  }

  private static Object game(Rules rules) {
    List<Object> moments = new ArrayList<>();
    Match match = Match.start(rules, -77);
    for (int step = 0; !match.isOver(); step++) {
      if (match.round().isOver()) {
        match = match.nextRound();
        continue;
      }
      if (step % MOMENTS_APART == 3) {
        moments.add(moment(match, step));
      }
      String player = PLAYERS.get(step % PLAYERS.size());
      match = match.play(Players.named(player).choose(match.view(), Seeds.generator(step)));
    }
    Review review = Review.of(match.round(), 0, Seeds.generator(1), SAMPLES);
    return Map.of(
        "rules", rules.toString(),
        "options", rules.options(),
        "moments", moments,
        "save", match.toString(),
        "lastView", match.spectatorView().toMap(),
        "earlierRounds", match.earlierRounds().stream().map(view -> view.toMap()).toList(),
        "scoreSheet", match.scoreSheet(),
        "weight", rules.weight(rules.tiles()),
        "review",
            review.choices().stream()
                .map(
                    c ->
                        List.of(
                            c.index(),
                            c.played(),
                            c.best(),
                            c.cost(),
                            c.isMistake(),
                            c.isGood(),
                            c.isForMatch()))
                .toList());
  }

  private static Object moment(Match match, int step) {
    PlayerView view = match.view();
    Map<String, Object> moment = new HashMap<>();
    moment.put("step", step);
    moment.put("view", view.toMap());
    moment.put("hint", Analysis.of(view, Seeds.generator(step), SAMPLES));
    moment.put("distinctMoves", view.distinctMoves());
    moment.put("unseenTiles", view.unseenTiles());
    moment.put("forcedArm", view.forcedArm().orElse(null));
    moment.put("openingReason", match.openingReason(0));
    moment.put("geometry", Geometry.of(view.board(), 360, 480, 12));
    moment.put(
        "barred",
        view.hand().stream()
            .filter(tile -> view.whyBarred(tile).isPresent())
            .collect(toMap(Tile::toString, tile -> view.whyBarred(tile).orElseThrow())));
    return moment;
  }

  private static Object solution(long seed) {
    Match match = Match.start(Rules.parse(seed % 2 == 0 ? "block" : "partnership"), seed);
    return Map.of("save", match.toString(), "solution", Solver.solve(match.round()));
  }

  /** Saves with one character changed, each with what it reads as, or why it is refused. */
  private static List<Object> damagedSaves() {
    RandomGenerator random = Seeds.generator(1);
    List<Object> saves = new ArrayList<>();
    for (Rules rules : Rules.presets()) {
      Rules spelledOut = Rules.parse(rules + ":hand=5");
      Match match = Match.start(spelledOut, Long.MAX_VALUE).withOpener(1);
      String save = match.play(match.round().legalMoves().get(0)).resign(0).toString();
      for (int n = 0; n < 150; n++) {
        // The deal at the end is long, and all of one kind.
        int at = random.nextInt(save.lastIndexOf('|') + 12);
        char typo = TYPOS.charAt(random.nextInt(TYPOS.length()));
        String damaged = save.substring(0, at) + typo + save.substring(at + random.nextInt(2));
        saves.add(List.of(damaged, reading(damaged)));
      }
    }
    return saves;
  }

  private static String reading(String save) {
    try {
      return Match.parse(save).toString();
    } catch (IllegalArgumentException e) {
      return "refused: " + e.getMessage();
    }
  }
}
