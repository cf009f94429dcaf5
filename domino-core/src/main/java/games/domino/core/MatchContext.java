package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.scoring.MatchScore;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a round inherits from the match around it. All of it is public knowledge. */
@Immutable
public final class MatchContext {
  final MatchScore score;

  MatchContext(MatchScore score) {
    this.score = score;
  }

  /**
   * {@return the context of a match's first round, to change and then start a match from}
   *
   * @param rules the rules
   * @since 0.2.0
   */
  public static MatchContext of(Rules rules) {
    return new MatchContext(rules.variant.match().first());
  }

  /**
   * {@return the context of a round that is the whole game, whatever the rules say of matches}
   *
   * @param rules the rules
   * @since 0.2.0
   */
  public static MatchContext singleRound(Rules rules) {
    return new MatchContext(rules.variant.match().singleRound());
  }

  /**
   * {@return this context with other totals, for a handicap or a game carried over from paper} Like
   * every change, they are checked when a round starts from the context.
   *
   * @param scores by side, each from 0 and below any target
   * @since 0.2.0
   */
  public MatchContext withScores(List<Integer> scores) {
    return with(round(), scores, multiplier());
  }

  /**
   * {@return this context for another round} The number decides the engine, the premios and how
   * many rounds are left. It does not decide who opens: that is as in a first round, unless {@link
   * #withOpener} names a seat.
   *
   * @param round from 0
   * @since 0.2.0
   */
  public MatchContext withRound(int round) {
    return with(round, scores(), multiplier());
  }

  /**
   * {@return this context after ties that have doubled the award}
   *
   * @param multiplier a power of 2, up to 1,024
   * @since 0.2.0
   */
  public MatchContext withMultiplier(int multiplier) {
    return with(round(), scores(), multiplier);
  }

  /**
   * {@return this context with a seat that opens with any tile}
   *
   * @param seat from 0
   * @since 0.2.0
   */
  public MatchContext withOpener(int seat) {
    checkArgument(seat >= 0, "the opener must be a seat from 0, not %s", seat);
    return new MatchContext(score.withOpener(seat));
  }

  private MatchContext with(int round, List<Integer> scores, int multiplier) {
    return new MatchContext(
        new MatchScore(
            round, target(), rounds(), ImmutableList.copyOf(scores), score.opener(), multiplier));
  }

  /** Refuses, with the reason, unless a round under the rules can begin so. */
  MatchScore scoreUnder(Rules rules) {
    String fault = rules.variant.match().whyImpossible(score);
    checkArgument(
        fault == null, "the match context '%s' cannot arise under %s: %s", this, rules, fault);
    return score;
  }

  /** {@return the round's number, from 0} */
  public int round() {
    return score.round();
  }

  /**
   * {@return the total that ends the match; 0 if there is none, or this round is the whole game}
   */
  public int target() {
    return score.target();
  }

  /**
   * {@return how many rounds end the match; 0 if there is no limit, or this round is the whole
   * game}
   *
   * @since 0.2.0
   */
  public int rounds() {
    return score.rounds();
  }

  /** {@return each side's points from earlier rounds} */
  public List<Integer> scores() {
    return score.scores();
  }

  /**
   * {@return the seat that was chosen, or that the {@link LeadRule} names, to open with any tile;
   * empty if the {@link OpeningRule} decides}
   */
  public OptionalInt freeOpener() {
    return Numbered.ifAny(score.opener());
  }

  /** {@return the factor on this round's award: 1, unless ties have doubled it} */
  public int multiplier() {
    return score.multiplier();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchContext that && score.equals(that.score);
  }

  @Override
  public int hashCode() {
    return score.hashCode();
  }

  @Override
  public String toString() {
    return SaveFormat.context(score);
  }
}
