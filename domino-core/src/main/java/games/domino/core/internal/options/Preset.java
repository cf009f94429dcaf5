package games.domino.core.internal.options;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.internal.text.Spec;
import games.domino.core.internal.text.Words;
import java.util.Arrays;
import java.util.Map;

/** The named rule sets. Saved games and result files name them, so they never change. */
public enum Preset {
  DRAW("draw=until-playable", 7, 5),
  BLOCK("draw=none", 7, 5),
  PARTNERSHIP("players=4,teams=true,target=100,lead=rotate", 7),
  PUERTO_RICAN("players=4,teams=true,award=all,target=200,lead=winner", 7),
  CUBAN("players=4,teams=true,set=9,blocked=hand,target=100,lead=winner", 10),
  PERNAMBUCANO(
      "players=4,teams=true,blocked=hand,award=finish,redeal=5,tie=double,target=6,lead=winner", 6),
  ALL_FIVES(
      "draw=until-playable,opening=free,fives=true,spinner=true,target=250,lead=winner", 9, 7, 5),
  DOMINICAN(
      "players=4,teams=true,blocked=blocker,award=all,target=200,lead=winner,capicua=25,all-pass=25,first-pass=25",
      7),
  PUERTO_RICAN_500(
      "players=4,teams=true,award=all,target=500,lead=winner,capicua=100,chuchazo=100,premios=true",
      7),
  JAMAICAN(
      "players=4,teams=true,blocked=hand,award=one,target=6,tie=double,lead=winner,love=true", 7),
  KOZEL("players=4,teams=true,opening=lowest,award=losers,target=101,lead=winner,entry=13", 7),
  FIVES_AND_THREES("opening=free,award=out,target=61,lead=rotate,threes=true,exact=true", 7, 5),
  MEXICAN_TRAIN(
      "players=4,set=12,draw=one,award=own,lead=rotate,layout=trains,chain=true",
      new int[] {15, 15, 15, 12, 12, 10}),
  CHICKEN_FOOT(
      "players=4,set=9,draw=one,award=own,lead=rotate,layout=foot,blank=50",
      new int[] {7, 7, 7, 7, 7, 7, 6});

  private final String spec;

  /** For two players, three and so on. The last holds for all larger tables. */
  private final ImmutableIntArray handSizes;

  Preset(String spec, int... handSizes) {
    this.spec = spec;
    this.handSizes = ImmutableIntArray.copyOf(handSizes);
  }

  public static Preset named(String name) {
    return Words.choose("rules", name, Arrays.asList(values()));
  }

  /** This preset's options, with the hand size and number of rounds that suit a spec's changes. */
  public Options usualFor(Map<String, String> changes) {
    Options own = Options.DEFAULTS.with(Spec.parse(this + ":" + spec).options());
    Options changed = own.with(changes);
    int hand = handSizes.get(Math.min(changed.get(Option.PLAYERS) - 2, handSizes.length() - 1));
    // The games around an engine have a round for each double.
    int rounds = own.isOn(Option.LAYOUT) ? changed.get(Option.SET) + 1 : 0;
    return own.with(Map.of("hand", Integer.toString(hand), "rounds", Integer.toString(rounds)));
  }
}
