package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CheckReturnValue;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.options.Preset;
import games.domino.core.internal.options.RuleLimits;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.text.Spec;
import games.domino.core.internal.text.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A playable set of rules, written {@code preset[:key=value,...]}, such as {@code draw} or {@code
 * block:opening=free}. Rules with the same options are equal, whichever preset they started from.
 */
@Immutable
public final class Rules {
  static {
    Access.install(new CoreAccess());
  }

  private static final Rules DRAW = of(Preset.DRAW);
  private static final Rules BLOCK = of(Preset.BLOCK);

  private final Options options;
  private final ImmutableMap<String, String> spelled;
  private final String spec;
  final Variant variant;

  @SuppressWarnings("Immutable") // A house rule is a pure function.
  private final ImmutableList<HouseRule> houseRules;

  /** A house rule that is named and not given must be registered. */
  private Rules(Preset preset, Map<String, String> changes, Map<String, HouseRule> given) {
    Options usual = preset.usualFor(changes);
    options = usual.with(changes);
    new RuleLimits(options).check();
    ImmutableMap.Builder<String, String> all = ImmutableMap.builder();
    ImmutableMap.Builder<String, String> changed = ImmutableMap.builder();
    for (Option<?> option : Option.ALL) {
      all.put(option.key(), options.spell(option));
      if (!options.get(option).equals(usual.get(option))) {
        changed.put(option.key(), options.spell(option));
      }
    }
    spelled = all.buildOrThrow();
    spec = new Spec(Words.spell(preset), changed.buildOrThrow()).toString();
    houseRules =
        options.houseNames().stream()
            .map(name -> given.containsKey(name) ? given.get(name) : HouseRules.registered(name))
            .collect(toImmutableList());
    variant = Variant.of(options, houseRules.isEmpty() ? null : new HouseRules(this));
  }

  private static Rules of(Preset preset) {
    return new Rules(preset, Map.of(), Map.of());
  }

  /** {@return the default game: two players, double-six, draw until a tile fits, one round} */
  public static Rules draw() {
    return DRAW;
  }

  /** {@return the default game without drawing} */
  public static Rules block() {
    return BLOCK;
  }

  /**
   * {@return every preset, {@code draw} first} Later releases may add more, with other layouts,
   * sets and numbers of seats.
   */
  public static List<Rules> presets() {
    return Arrays.stream(Preset.values()).map(Rules::of).collect(toImmutableList());
  }

  /**
   * {@return the rules that a spec names} It may be written as people do: in any letter case, with
   * spaces for hyphens as in {@code Mexican Train}, and with yes or no for true or false. A {@link
   * HouseRule} is found by its name, through {@link java.util.ServiceLoader} and the context class
   * loader.
   *
   * @param spec a preset and any options that override it, in any order
   * @throws IllegalArgumentException with the reason, if the spec cannot be read or played
   */
  public static Rules parse(String spec) {
    Spec parsed = Spec.parse(spec);
    return new Rules(Preset.named(parsed.name()), parsed.options(), Map.of());
  }

  /** {@return a builder that starts from these rules} */
  public Builder toBuilder() {
    return new Builder(this);
  }

  /** {@return the number of seats} */
  public int players() {
    return variant.players();
  }

  /** {@return whether seats 0 and 2 play against seats 1 and 3} */
  public boolean teams() {
    return options.get(Option.TEAMS);
  }

  /** {@return the most pips on a half, which is the {@code set} option} */
  public int highestValue() {
    return options.get(Option.SET);
  }

  /** {@return how many tiles each seat is dealt, which is the {@code hand} option} */
  public int handSize() {
    return options.get(Option.HAND);
  }

  /** {@return what a seat does when none of its tiles fits} */
  public DrawRule drawRule() {
    return options.get(Option.DRAW);
  }

  /** {@return how many of the boneyard's last tiles are never drawn} */
  public int reserve() {
    return options.get(Option.RESERVE);
  }

  /** {@return who opens, and with what} */
  public OpeningRule openingRule() {
    return options.get(Option.OPENING);
  }

  /** {@return who wins a blocked round} */
  public BlockRule blockRule() {
    return options.get(Option.BLOCKED);
  }

  /** {@return what a round scores} */
  public AwardRule awardRule() {
    return options.get(Option.AWARD);
  }

  /** {@return whether open ends that add up to a multiple of 5 score at once} */
  public boolean fives() {
    return options.get(Option.FIVES);
  }

  /** {@return whether the first double opens two more ends once both its sides are covered} */
  public boolean spinner() {
    return options.get(Option.SPINNER);
  }

  /** {@return how many doubles in one hand force a new shuffle, or 0 for never} */
  public int redeal() {
    return options.get(Option.REDEAL);
  }

  /** {@return the total that ends a match, or 0 for none} */
  public int target() {
    return variant.match().first().target();
  }

  /** {@return what a tied round does to a match} */
  public TieRule tieRule() {
    return options.get(Option.TIE);
  }

  /** {@return who opens the later rounds of a match} */
  public LeadRule leadRule() {
    return options.get(Option.LEAD);
  }

  /**
   * {@return how the tiles lie on the table}
   *
   * @since 0.2.0
   */
  public LayoutRule layoutRule() {
    return options.get(Option.LAYOUT);
  }

  /**
   * {@return how many arms the engine starts in Chicken Foot}
   *
   * @since 0.2.0
   */
  public int toes() {
    return options.get(Option.TOES);
  }

  /**
   * {@return whether a seat's first turn in Mexican Train lays a whole chain on its own train}
   *
   * @since 0.2.0
   */
  public boolean chain() {
    return options.get(Option.CHAIN);
  }

  /**
   * {@return how many rounds end a match, or 0 for no limit}
   *
   * @since 0.2.0
   */
  public int rounds() {
    return options.get(Option.ROUNDS);
  }

  /**
   * {@return what the double blank weighs in a hand}
   *
   * @since 0.2.0
   */
  public int blank() {
    return options.get(Option.BLANK);
  }

  /**
   * {@return whether the double blank is set aside and takes no part}
   *
   * @since 0.2.0
   */
  public boolean noBlank() {
    return options.get(Option.NO_BLANK);
  }

  /**
   * {@return the fewest pips that a side with no penalties yet is charged for}
   *
   * @since 0.2.0
   */
  public int entry() {
    return options.get(Option.ENTRY);
  }

  /**
   * {@return whether the open ends score a point for each 3 and each 5 that divides their total}
   *
   * @since 0.2.0
   */
  public boolean threes() {
    return options.get(Option.THREES);
  }

  /**
   * {@return whether points that would pass the target are lost}
   *
   * @since 0.2.0
   */
  public boolean exact() {
    return options.get(Option.EXACT);
  }

  /**
   * {@return the bonus for going out with a tile whose two different halves match the two ends}
   *
   * @since 0.2.0
   */
  public int capicua() {
    return options.get(Option.CAPICUA);
  }

  /**
   * {@return the bonus for going out with the double blank}
   *
   * @since 0.2.0
   */
  public int chuchazo() {
    return options.get(Option.CHUCHAZO);
  }

  /**
   * {@return the bonus for placing a tile when every other seat has passed since one's last}
   *
   * @since 0.2.0
   */
  public int allPass() {
    return options.get(Option.ALL_PASS);
  }

  /**
   * {@return the bonus for following a partner's opening when the seat between has passed}
   *
   * @since 0.2.0
   */
  public int firstPass() {
    return options.get(Option.FIRST_PASS);
  }

  /**
   * {@return whether a game's first four rounds are worth 100, 75, 50 and 25 more}
   *
   * @since 0.2.0
   */
  public boolean premios() {
    return options.get(Option.PREMIOS);
  }

  /**
   * {@return whether all totals return to 0 when the one side without points wins a round}
   *
   * @since 0.2.0
   */
  public boolean love() {
    return options.get(Option.LOVE);
  }

  /**
   * {@return whether the round in which the target is reached is played to its end}
   *
   * @since 0.3.0
   */
  public boolean playOut() {
    return options.get(Option.PLAY_OUT);
  }

  /**
   * {@return the house rules, in the order in which they run}
   *
   * @since 0.3.0
   */
  public List<HouseRule> houseRules() {
    return houseRules;
  }

  /**
   * {@return whether points are penalties, so that the lowest total wins a match}
   *
   * @since 0.2.0
   */
  public boolean lowestWins() {
    return variant.match().lowestWins();
  }

  /**
   * {@return whether a game is one round, with neither a target nor a number of rounds}
   *
   * @since 0.2.0
   */
  public boolean isSingleRound() {
    return variant.match().first().isSingleRound();
  }

  /** {@return the number of sides: two with teams, else one for each seat} */
  public int sides() {
    return variant.sides();
  }

  /**
   * {@return the side that a seat plays for}
   *
   * @param seat from 0
   */
  public int sideOf(int seat) {
    return variant.sideOf(Objects.checkIndex(seat, variant.players()));
  }

  /** {@return every tile of the set, sorted} */
  public List<Tile> tiles() {
    return new TileList(variant.tiles());
  }

  /**
   * {@return what tiles weigh when hands are counted: their pips, and {@link #blank} for 0-0}
   *
   * @param tiles such as a hand
   * @since 0.3.0
   */
  public int weight(Collection<Tile> tiles) {
    return tiles.stream().mapToInt(tile -> variant.scoring().pips(TileSet.of(tile.index))).sum();
  }

  /** {@return every option's key and value as a spec writes them, in a spec's order} */
  public Map<String, String> options() {
    return spelled;
  }

  /** For a seat that a user has typed or stored. */
  int checkSeat(int seat) {
    checkArgument(
        seat >= 0 && seat < players(),
        "no seat %s: %s has seats 0 to %s",
        seat,
        this,
        players() - 1);
    return seat;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Rules that && spelled.equals(that.spelled));
  }

  @Override
  public int hashCode() {
    return spelled.hashCode();
  }

  /** {@return the spec: the preset that these rules started from, then the options that differ} */
  @Override
  public String toString() {
    return spec;
  }

  /** Collects options in any order, and checks them together in {@link #build}. */
  public static final class Builder {
    private final Preset preset;
    private final Map<String, String> changes;
    private final Map<String, HouseRule> houseRules = new LinkedHashMap<>();

    private Builder(Rules rules) {
      Spec from = Spec.parse(rules.spec);
      rules.houseRules.forEach(rule -> houseRules.put(rule.name(), rule));
      preset = Preset.named(from.name());
      changes = new LinkedHashMap<>(from.options());
    }

    /**
     * Sets the number of seats.
     *
     * @param players from 2 to 8
     * @return this builder
     */
    public Builder players(int players) {
      return set(Option.PLAYERS, players);
    }

    /**
     * Sets whether seats 0 and 2 play against seats 1 and 3.
     *
     * @param teams true needs four players
     * @return this builder
     */
    public Builder teams(boolean teams) {
      return set(Option.TEAMS, teams);
    }

    /**
     * Sets the most pips on a half, which is the {@code set} option.
     *
     * @param highestValue 6, 9 or 12
     * @return this builder
     */
    public Builder highestValue(int highestValue) {
      return set(Option.SET, highestValue);
    }

    /**
     * Sets how many tiles each seat is dealt, which is the {@code hand} option.
     *
     * @param handSize at least 2; if never set, the preset's size for the number of players
     * @return this builder
     */
    public Builder handSize(int handSize) {
      return set(Option.HAND, handSize);
    }

    /**
     * Sets what a seat does when none of its tiles fits.
     *
     * @param drawRule the rule
     * @return this builder
     */
    public Builder drawRule(DrawRule drawRule) {
      return set(Option.DRAW, drawRule);
    }

    /**
     * Sets how many of the boneyard's last tiles are never drawn.
     *
     * @param reserve from 0 to the size of the boneyard
     * @return this builder
     */
    public Builder reserve(int reserve) {
      return set(Option.RESERVE, reserve);
    }

    /**
     * Sets who opens, and with what.
     *
     * @param openingRule the rule
     * @return this builder
     */
    public Builder openingRule(OpeningRule openingRule) {
      return set(Option.OPENING, openingRule);
    }

    /**
     * Sets who wins a blocked round.
     *
     * @param blockRule the rule
     * @return this builder
     */
    public Builder blockRule(BlockRule blockRule) {
      return set(Option.BLOCKED, blockRule);
    }

    /**
     * Sets what a round scores.
     *
     * @param awardRule the rule
     * @return this builder
     */
    public Builder awardRule(AwardRule awardRule) {
      return set(Option.AWARD, awardRule);
    }

    /**
     * Sets whether open ends that add up to a multiple of 5 score at once.
     *
     * @param fives true also rounds awards to a multiple of 5
     * @return this builder
     */
    public Builder fives(boolean fives) {
      return set(Option.FIVES, fives);
    }

    /**
     * Sets whether the first double opens two more ends once both its sides are covered.
     *
     * @param spinner true for a spinner
     * @return this builder
     */
    public Builder spinner(boolean spinner) {
      return set(Option.SPINNER, spinner);
    }

    /**
     * Sets how many doubles in one hand force a new shuffle, or 0 for never.
     *
     * @param redeal 0, or at least half of the hand size
     * @return this builder
     */
    public Builder redeal(int redeal) {
      return set(Option.REDEAL, redeal);
    }

    /**
     * Sets the total that ends a match, or 0 for none.
     *
     * @param target from 0 to 10,000
     * @return this builder
     */
    public Builder target(int target) {
      return set(Option.TARGET, target);
    }

    /**
     * Sets what a tied round does to a match.
     *
     * @param tieRule the rule
     * @return this builder
     */
    public Builder tieRule(TieRule tieRule) {
      return set(Option.TIE, tieRule);
    }

    /**
     * Sets who opens the later rounds of a match.
     *
     * @param leadRule the rule
     * @return this builder
     */
    public Builder leadRule(LeadRule leadRule) {
      return set(Option.LEAD, leadRule);
    }

    /**
     * Sets how the tiles lie on the table.
     *
     * @param layoutRule the rule
     * @return this builder
     * @since 0.2.0
     */
    public Builder layoutRule(LayoutRule layoutRule) {
      return set(Option.LAYOUT, layoutRule);
    }

    /**
     * Sets how many arms the engine starts in Chicken Foot.
     *
     * @param toes 4 or 6
     * @return this builder
     * @since 0.2.0
     */
    public Builder toes(int toes) {
      return set(Option.TOES, toes);
    }

    /**
     * Sets whether a seat's first turn in Mexican Train lays a whole chain on its own train.
     *
     * @param chain true for a chain
     * @return this builder
     * @since 0.2.0
     */
    public Builder chain(boolean chain) {
      return set(Option.CHAIN, chain);
    }

    /**
     * Sets how many rounds end a match, or 0 for no limit.
     *
     * @param rounds from 0 to 100; if never set, the preset's number for the set
     * @return this builder
     * @since 0.2.0
     */
    public Builder rounds(int rounds) {
      return set(Option.ROUNDS, rounds);
    }

    /**
     * Sets what the double blank weighs in a hand.
     *
     * @param blank from 0 to 100
     * @return this builder
     * @since 0.2.0
     */
    public Builder blank(int blank) {
      return set(Option.BLANK, blank);
    }

    /**
     * Sets whether the double blank is set aside and takes no part.
     *
     * @param noBlank true to play without it
     * @return this builder
     * @since 0.2.0
     */
    public Builder noBlank(boolean noBlank) {
      return set(Option.NO_BLANK, noBlank);
    }

    /**
     * Sets the fewest pips that a side with no penalties yet is charged for.
     *
     * @param entry from 0 to 20
     * @return this builder
     * @since 0.2.0
     */
    public Builder entry(int entry) {
      return set(Option.ENTRY, entry);
    }

    /**
     * Sets whether the open ends score a point for each 3 and each 5 that divides their total.
     *
     * @param threes true for Fives and Threes
     * @return this builder
     * @since 0.2.0
     */
    public Builder threes(boolean threes) {
      return set(Option.THREES, threes);
    }

    /**
     * Sets whether points that would pass the target are lost.
     *
     * @param exact true needs an award of one or out
     * @return this builder
     * @since 0.2.0
     */
    public Builder exact(boolean exact) {
      return set(Option.EXACT, exact);
    }

    /**
     * Sets the bonus for going out with a tile whose two different halves match the two ends.
     *
     * @param capicua from 0 to 1,000
     * @return this builder
     * @since 0.2.0
     */
    public Builder capicua(int capicua) {
      return set(Option.CAPICUA, capicua);
    }

    /**
     * Sets the bonus for going out with the double blank.
     *
     * @param chuchazo from 0 to 1,000
     * @return this builder
     * @since 0.2.0
     */
    public Builder chuchazo(int chuchazo) {
      return set(Option.CHUCHAZO, chuchazo);
    }

    /**
     * Sets the bonus for placing a tile when every other seat has passed since one's last.
     *
     * @param allPass from 0 to 1,000
     * @return this builder
     * @since 0.2.0
     */
    public Builder allPass(int allPass) {
      return set(Option.ALL_PASS, allPass);
    }

    /**
     * Sets the bonus for following a partner's opening when the seat between has passed.
     *
     * @param firstPass from 0 to 1,000; above 0 needs teams
     * @return this builder
     * @since 0.2.0
     */
    public Builder firstPass(int firstPass) {
      return set(Option.FIRST_PASS, firstPass);
    }

    /**
     * Sets whether a game's first four rounds are worth 100, 75, 50 and 25 more.
     *
     * @param premios true for those bonuses
     * @return this builder
     * @since 0.2.0
     */
    public Builder premios(boolean premios) {
      return set(Option.PREMIOS, premios);
    }

    /**
     * Sets whether all totals return to 0 when the one side without points wins a round.
     *
     * @param love true for six-love
     * @return this builder
     * @since 0.2.0
     */
    public Builder love(boolean love) {
      return set(Option.LOVE, love);
    }

    /**
     * Sets whether the round in which the target is reached is played to its end.
     *
     * @param playOut true to compare the totals only after that round's award
     * @return this builder
     * @since 0.3.0
     */
    public Builder playOut(boolean playOut) {
      return set(Option.PLAY_OUT, playOut);
    }

    /**
     * Adds scoring of your own, to run after the house rules that are there already.
     *
     * @param rule it need be registered only if specs, saves or maps are to be read back
     * @return this builder
     * @throws IllegalArgumentException if its name is taken, or is none that a spec can hold
     * @since 0.3.0
     */
    public Builder houseRule(HouseRule rule) {
      String name = requireNonNull(rule.name(), "a house rule needs a name");
      RuleLimits.checkHouseName(name);
      checkArgument(
          houseRules.putIfAbsent(name, rule) == null, "house rule '%s' is repeated", name);
      return set(Option.HOUSE, String.join("+", houseRules.keySet()));
    }

    /**
     * {@return the rules}
     *
     * @throws IllegalArgumentException with the reason, if they cannot be played
     */
    @CheckReturnValue
    public Rules build() {
      return new Rules(preset, changes, houseRules);
    }

    private <T> Builder set(Option<T> option, T value) {
      changes.put(option.key(), Words.spell(requireNonNull(value, option.key())));
      return this;
    }
  }
}
