package games.domino.bench.tuning;

import games.domino.core.Rules;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.heuristic.Weights;
import java.util.List;

/**
 * The training of one family.
 *
 * @param steps how many times the weights change
 * @param rounds how many are played for each step
 * @param specs the rules, which take turns
 */
record FamilyTuning(int steps, int rounds, List<String> specs) {
  private FamilyTuning(int steps, int rounds, String... specs) {
    this(steps, rounds, List.of(specs));
  }

  static FamilyTuning of(RuleFamily family) {
    return switch (family) {
      case DRAW -> new FamilyTuning(2000, 400, "draw");
      case BLOCK -> new FamilyTuning(2000, 400, "block");
      case TEAMS ->
          new FamilyTuning(2000, 400, "puerto-rican", "partnership", "pernambucano", "cuban");
      case FIVES -> new FamilyTuning(2000, 400, "all-fives");
      case THREES -> new FamilyTuning(1000, 400, "fives-and-threes");
      case CROWD_DRAW -> new FamilyTuning(1000, 480, "draw:players=3", "draw:players=4");
      case CROWD_BLOCK -> new FamilyTuning(1000, 480, "block:players=3", "block:players=4");
      case BONUS ->
          new FamilyTuning(
              1000,
              480,
              "draw:target=200,all-pass=50",
              "block:target=200,capicua=50,chuchazo=50",
              "draw:target=200,blank=25",
              "block:players=3,target=200,all-pass=50,capicua=25",
              "draw:players=3,target=200,chuchazo=50");
      case TEAM_BONUS ->
          new FamilyTuning(
              1200, 400, "dominican", "puerto-rican-500", "dominican:blocked=side,blank=25");
      case PENALTY ->
          new FamilyTuning(
              1000,
              480,
              "draw:award=losers,target=101",
              "block:award=own,rounds=5,blank=25",
              "draw:players=3,award=own,target=101,blank=25");
      case TEAM_PENALTY ->
          new FamilyTuning(1000, 400, "kozel", "kozel", "kozel:award=own,blank=25");
      case LONG_LINE ->
          new FamilyTuning(
              450,
              120,
              "draw:set=12,hand=12,target=300",
              "block:set=9,players=5,hand=7,target=200",
              "partnership:set=12,hand=12,target=300",
              "draw:set=9,players=6",
              "all-fives:set=9,players=5");
      case FOOT -> new FamilyTuning(800, 240, "chicken-foot");
      case TRAINS -> new FamilyTuning(500, 120, "mexican-train");
    };
  }

  /** Tunes the family's weights from zero. */
  Weights teach(RuleFamily family) {
    List<GradientRounds> tables =
        specs.stream().map(spec -> new GradientRounds(family, Rules.parse(spec))).toList();
    AdamAscent ascent = new AdamAscent(family, steps);
    for (int step = 0; step < steps; step++) {
      ascent.climb(tables.get(step % tables.size()).gradient(ascent.weights(), rounds));
    }
    return ascent.weights();
  }
}
