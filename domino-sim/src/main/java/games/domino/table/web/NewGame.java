package games.domino.table.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import games.domino.core.Rules;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.table.Session;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** What a new game can be, and the game that a request asks for. */
final class NewGame {
  private static final String LEVEL = "level";
  private static final int MOST_SEATS = 8;

  /** Names the setting at fault, so that the page can say so in its own language. */
  static final class BadSetting extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    final String setting;

    BadSetting(String setting, IllegalArgumentException cause) {
      super(cause.getMessage(), cause);
      this.setting = setting;
    }
  }

  private NewGame() {}

  /** The type {@code Choices} in api.js describes it. */
  static Map<String, Object> choices() {
    Map<String, Object> seatings = new LinkedHashMap<>();
    Rules.presets().forEach(preset -> seatings.put(preset.toString(), seatings(preset)));
    return Map.of(
        "rules",
        seatings.keySet(),
        "seatings",
        seatings,
        "opponents",
        Players.builtIn().stream().map(PlayerProvider::name).toList(),
        "defaultOpponent",
        Session.DEFAULT_OPPONENT);
  }

  /** The preset's spec for each number of players that it can seat. */
  private static Map<Integer, String> seatings(Rules preset) {
    Map<Integer, String> specs = new LinkedHashMap<>();
    for (int players = 2; players <= MOST_SEATS; players++) {
      try {
        specs.put(players, Rules.parse(preset + ":players=" + players).toString());
      } catch (IllegalArgumentException cannotSeatThem) {
        // The library is the judge of that, and has no other way to say it.
      }
    }
    return specs;
  }

  static Game start(Fields fields) {
    Rules rules = read("rules", () -> fields.text("rules").map(Rules::parse).orElse(Rules.draw()));
    PlayerSpec opponent =
        read("opponent", () -> opponent(fields.text("opponent").orElse(Session.DEFAULT_OPPONENT)));
    OptionalLong seed =
        read(
            "seed", () -> fields.number("seed").map(OptionalLong::of).orElse(OptionalLong.empty()));
    return new Game(new Session(rules, opponent, seed), spell(opponent));
  }

  /** The page knows a level by one spelling, which {@code level} and {@code level:n=07} are not. */
  private static String spell(PlayerSpec opponent) {
    String spec = opponent.toString();
    if (!opponent.provider().name().equals(LEVEL)) {
      return spec;
    }
    String n =
        spec.equals(LEVEL)
            ? opponent.provider().options().get("n")
            : spec.substring(spec.indexOf('=') + 1);
    return LEVEL + ":n=" + Integer.parseInt(requireNonNull(n));
  }

  private static PlayerSpec opponent(String spec) {
    PlayerSpec opponent = PlayerSpec.parse(spec, Players.builtIn());
    // Another player's option could ask for any amount of search, and a link can name the opponent.
    checkArgument(
        !spec.contains(":") || opponent.provider().name().equals(LEVEL),
        "but for a level, the table's opponents take no options, as in '%s'",
        spec);
    return opponent;
  }

  private static <T> T read(String setting, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw new BadSetting(setting, e);
    }
  }
}
