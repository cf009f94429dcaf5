package games.domino.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Spec;
import games.domino.core.internal.Variant;
import java.util.Arrays;
import java.util.EnumMap;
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
  private static final Rules DRAW = new Rules(Preset.DRAW, Preset.DRAW.options());
  private static final Rules BLOCK = new Rules(Preset.BLOCK, Preset.BLOCK.options());

  private final Preset preset;

  @SuppressWarnings("Immutable") // Never written after construction.
  private final Map<RuleOption, Object> values;

  private final ImmutableMap<String, String> options;
  private final String spec;
  final Variant variant;
  final MatchContext singleRound;
  final MatchContext firstRoundOfMatch;

  private Rules(Preset preset, Map<RuleOption, Object> chosen) {
    this.preset = preset;
    values = new EnumMap<>(chosen);
    RuleLimits.checkPlayers(players());
    values.putIfAbsent(RuleOption.HAND, preset.handSize(players()));
    RuleLimits.check(this);

    Map<RuleOption, Object> usual = preset.options();
    usual.put(RuleOption.HAND, preset.handSize(players()));
    ImmutableMap.Builder<String, String> all = ImmutableMap.builder();
    ImmutableMap.Builder<String, String> changed = ImmutableMap.builder();
    values.forEach(
        (option, value) -> {
          all.put(option.key(), RuleOption.spell(value));
          if (!value.equals(usual.get(option))) {
            changed.put(option.key(), RuleOption.spell(value));
          }
        });
    options = all.buildOrThrow();
    spec = new Spec(RuleOption.spell(preset), changed.buildOrThrow()).toString();
    variant = Variant.of(options);
    singleRound = new MatchContext(MatchScore.first(variant, 0));
    firstRoundOfMatch = new MatchContext(MatchScore.first(variant, target()));
  }

  /** {@return the default game: two players, double-six, draw until a tile fits, one round} */
  public static Rules draw() {
    return DRAW;
  }

  /** {@return the default game without drawing} */
  public static Rules block() {
    return BLOCK;
  }

  /** {@return every preset, {@code draw} first} */
  public static List<Rules> presets() {
    return Arrays.stream(Preset.values())
        .map(preset -> new Rules(preset, preset.options()))
        .collect(toImmutableList());
  }

  /**
   * {@return the rules that a spec names, in any letter case}
   *
   * @param spec a preset and any options that override it, in any order
   * @throws IllegalArgumentException with the reason, if the spec cannot be read or played
   */
  public static Rules parse(String spec) {
    Spec parsed = Spec.parse(spec);
    Preset preset = Preset.named(parsed.name());
    Map<RuleOption, Object> values = preset.options();
    Preset.override(values, parsed);
    return new Rules(preset, values);
  }

  /** {@return a builder that starts from these rules} */
  public Builder toBuilder() {
    Builder builder = new Builder(preset, new EnumMap<>(values));
    if (handSize() == preset.handSize(players())) {
      builder.values.remove(RuleOption.HAND);
    }
    return builder;
  }

  /** {@return the number of seats} */
  public int players() {
    return (Integer) value(RuleOption.PLAYERS);
  }

  /** {@return whether seats 0 and 2 play against seats 1 and 3} */
  public boolean teams() {
    return (Boolean) value(RuleOption.TEAMS);
  }

  /** {@return the most pips on a half, which is the {@code set} option} */
  public int highestValue() {
    return (Integer) value(RuleOption.SET);
  }

  /** {@return how many tiles each seat is dealt, which is the {@code hand} option} */
  public int handSize() {
    return (Integer) value(RuleOption.HAND);
  }

  /** {@return what a seat does when none of its tiles fits} */
  public DrawRule drawRule() {
    return (DrawRule) value(RuleOption.DRAW);
  }

  /** {@return how many of the boneyard's last tiles are never drawn} */
  public int reserve() {
    return (Integer) value(RuleOption.RESERVE);
  }

  /** {@return who opens, and with what} */
  public OpeningRule openingRule() {
    return (OpeningRule) value(RuleOption.OPENING);
  }

  /** {@return who wins a blocked round} */
  public BlockRule blockRule() {
    return (BlockRule) value(RuleOption.BLOCKED);
  }

  /** {@return what the winner of a round scores} */
  public AwardRule awardRule() {
    return (AwardRule) value(RuleOption.AWARD);
  }

  /** {@return whether open ends that add up to a multiple of 5 score at once} */
  public boolean fives() {
    return (Boolean) value(RuleOption.FIVES);
  }

  /** {@return whether the first double opens two more ends once both its sides are covered} */
  public boolean spinner() {
    return (Boolean) value(RuleOption.SPINNER);
  }

  /** {@return how many doubles in one hand force a new shuffle, or 0 for never} */
  public int redeal() {
    return (Integer) value(RuleOption.REDEAL);
  }

  /** {@return the points that win a match, or 0 if a game is one round} */
  public int target() {
    return (Integer) value(RuleOption.TARGET);
  }

  /** {@return what a tied round does to a match} */
  public TieRule tieRule() {
    return (TieRule) value(RuleOption.TIE);
  }

  /** {@return who opens the later rounds of a match} */
  public LeadRule leadRule() {
    return (LeadRule) value(RuleOption.LEAD);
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

  /** {@return every option's key and value as a spec writes them, in a spec's order} */
  public Map<String, String> options() {
    return options;
  }

  private Object value(RuleOption option) {
    return requireNonNull(values.get(option));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Rules that && options.equals(that.options));
  }

  @Override
  public int hashCode() {
    return options.hashCode();
  }

  /** {@return the spec: the preset that these rules started from, then the options that differ} */
  @Override
  public String toString() {
    return spec;
  }

  /** Collects options in any order, and checks them together in {@link #build}. */
  public static final class Builder {
    private final Preset preset;
    private final Map<RuleOption, Object> values;

    private Builder(Preset preset, Map<RuleOption, Object> values) {
      this.preset = preset;
      this.values = values;
    }

    /**
     * Sets the number of seats.
     *
     * @param players 2, 3 or 4
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder players(int players) {
      return set(RuleOption.PLAYERS, players);
    }

    /**
     * Sets whether seats 0 and 2 play against seats 1 and 3.
     *
     * @param teams true needs four players
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder teams(boolean teams) {
      return set(RuleOption.TEAMS, teams);
    }

    /**
     * Sets the most pips on a half, which is the {@code set} option.
     *
     * @param highestValue 6 or 9
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder highestValue(int highestValue) {
      return set(RuleOption.SET, highestValue);
    }

    /**
     * Sets how many tiles each seat is dealt, which is the {@code hand} option.
     *
     * @param handSize at least 2; if never set, the preset's size for the number of players
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder handSize(int handSize) {
      return set(RuleOption.HAND, handSize);
    }

    /**
     * Sets what a seat does when none of its tiles fits.
     *
     * @param drawRule the rule
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder drawRule(DrawRule drawRule) {
      return set(RuleOption.DRAW, drawRule);
    }

    /**
     * Sets how many of the boneyard's last tiles are never drawn.
     *
     * @param reserve from 0 to the size of the boneyard
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder reserve(int reserve) {
      return set(RuleOption.RESERVE, reserve);
    }

    /**
     * Sets who opens, and with what.
     *
     * @param openingRule the rule
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder openingRule(OpeningRule openingRule) {
      return set(RuleOption.OPENING, openingRule);
    }

    /**
     * Sets who wins a blocked round.
     *
     * @param blockRule the rule
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder blockRule(BlockRule blockRule) {
      return set(RuleOption.BLOCKED, blockRule);
    }

    /**
     * Sets what the winner of a round scores.
     *
     * @param awardRule the rule
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder awardRule(AwardRule awardRule) {
      return set(RuleOption.AWARD, awardRule);
    }

    /**
     * Sets whether open ends that add up to a multiple of 5 score at once.
     *
     * @param fives true also rounds awards to a multiple of 5
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder fives(boolean fives) {
      return set(RuleOption.FIVES, fives);
    }

    /**
     * Sets whether the first double opens two more ends once both its sides are covered.
     *
     * @param spinner true for a spinner
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder spinner(boolean spinner) {
      return set(RuleOption.SPINNER, spinner);
    }

    /**
     * Sets how many doubles in one hand force a new shuffle, or 0 for never.
     *
     * @param redeal 0, or at least half of the hand size
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder redeal(int redeal) {
      return set(RuleOption.REDEAL, redeal);
    }

    /**
     * Sets the points that win a match, or 0 if a game is one round.
     *
     * @param target from 0 to 10,000
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder target(int target) {
      return set(RuleOption.TARGET, target);
    }

    /**
     * Sets what a tied round does to a match.
     *
     * @param tieRule the rule
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder tieRule(TieRule tieRule) {
      return set(RuleOption.TIE, tieRule);
    }

    /**
     * Sets who opens the later rounds of a match.
     *
     * @param leadRule the rule
     * @return this builder
     */
    @CanIgnoreReturnValue
    public Builder leadRule(LeadRule leadRule) {
      return set(RuleOption.LEAD, leadRule);
    }

    /**
     * {@return the rules}
     *
     * @throws IllegalArgumentException with the reason, if they cannot be played
     */
    public Rules build() {
      return new Rules(preset, values);
    }

    @CanIgnoreReturnValue
    private Builder set(RuleOption option, Object value) {
      values.put(option, requireNonNull(value, option.key()));
      return this;
    }
  }
}
