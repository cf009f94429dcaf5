package games.domino.core;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.internal.Spec;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** The named rule sets. Saved games and result files name them, so they never change. */
enum Preset {
  DRAW("draw=until-playable", 7, 5, 5),
  BLOCK("draw=none", 7, 5, 5),
  PARTNERSHIP("players=4,teams=true,target=100,lead=rotate", 7, 7, 7),
  PUERTO_RICAN("players=4,teams=true,award=all,target=200,lead=winner", 7, 7, 7),
  CUBAN("players=4,teams=true,set=9,blocked=hand,target=100,lead=winner", 10, 10, 10),
  PERNAMBUCANO(
      "players=4,teams=true,blocked=hand,award=finish,redeal=5,tie=double,target=6,lead=winner",
      6,
      6,
      6),
  ALL_FIVES(
      "draw=until-playable,opening=free,fives=true,spinner=true,target=250,lead=winner", 9, 7, 5);

  private final String options;
  private final ImmutableIntArray handSizes;

  Preset(String options, int handOfTwo, int handOfThree, int handOfFour) {
    this.options = options;
    this.handSizes = ImmutableIntArray.of(handOfTwo, handOfThree, handOfFour);
  }

  static Preset named(String name) {
    return RuleOption.choose("rules", name, Arrays.asList(values()));
  }

  /** Every option but the hand size, which depends on the number of players. */
  Map<RuleOption, Object> options() {
    Map<RuleOption, Object> values = new EnumMap<>(RuleOption.class);
    for (RuleOption option : RuleOption.values()) {
      values.put(option, option.defaultValue);
    }
    values.remove(RuleOption.HAND);
    override(values, Spec.parse(this + ":" + options));
    return values;
  }

  int handSize(int players) {
    return handSizes.get(players - 2);
  }

  static void override(Map<RuleOption, Object> values, Spec spec) {
    spec.options()
        .forEach(
            (key, text) -> {
              RuleOption option = RuleOption.withKey(key);
              values.put(option, option.parse(text));
            });
  }
}
