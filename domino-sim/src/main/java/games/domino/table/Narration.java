package games.domino.table;

import static games.domino.table.Phrases.count;
import static games.domino.table.Phrases.does;
import static games.domino.table.Phrases.seat;

import com.google.common.base.Ascii;
import games.domino.core.Arm;
import games.domino.core.ForcedArm;
import games.domino.core.LayoutRule;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.OpeningReason;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What happens during a round, in sentences. */
public final class Narration {
  private Narration() {}

  /** Which round it is, and who opens it and why. */
  static List<String> opening(Match match) {
    PlayerView view = match.view(Session.PERSON);
    Rules rules = view.rules();
    List<String> sentences = new ArrayList<>();
    if (!rules.isSingleRound()) {
      sentences.add(round(view.context()));
    }
    if (rules.noBlank()) {
      sentences.add("0-0 is set aside.");
    }
    boolean onLine = rules.layoutRule() == LayoutRule.LINE;
    if (!onLine) {
      sentences.add("The engine is " + view.board().center().orElseThrow() + ".");
    }
    match.restart().map(Narration::restart).ifPresent(sentences::add);
    String leader = does(seat(rules, view.leader()), onLine ? "open" : "start");
    sentences.add(leader + ", " + reason(match.openingReason(Session.PERSON), onLine) + ".");
    return sentences;
  }

  private static String round(MatchContext context) {
    return ("Round " + (context.round() + 1))
        + (context.rounds() > 0 ? " of " + context.rounds() : "")
        + (context.multiplier() > 1 ? ", worth " + context.multiplier() + " times as much" : "")
        + ".";
  }

  private static String restart(OpeningReason.Restart restart) {
    return switch (restart) {
      case TIE -> "After a tie, six-love opens as in the first round.";
      case LOVE -> "With all totals back at 0, six-love opens as in the first round.";
    };
  }

  private static String reason(OpeningReason opening, boolean onLine) {
    return switch (opening) {
      case HIGHEST -> "holding the highest tile";
      case HIGHEST_DOUBLE -> "holding the highest double";
      case HEAVIEST_TILE -> "holding the heaviest tile, as no double was dealt";
      case LOWEST -> "holding the lowest tile";
      case LOWEST_DOUBLE -> "holding the lowest double (0-0 comes last)";
      case LIGHTEST_TILE -> "holding the lightest tile, as no double was dealt";
      case FIRST_SEAT -> "as the first seat" + (onLine ? ", with any tile" : "");
      case ROTATION -> "as the lead moves round the table";
      case LAST_WINNER -> "having won the last round";
      case CHOSEN -> "by a house rule";
      case AFTER_TIE -> "as in the last round, which was tied";
    };
  }

  /** The move that led from one view to the other. */
  static String move(PlayerView before, PlayerView after) {
    PlayedMove played = after.lastMove().orElseThrow();
    return deed(played, before, after) + ScoreSentences.housePoints(after.rules(), played);
  }

  private static String deed(PlayedMove played, PlayerView before, PlayerView after) {
    String who = seat(after.rules(), played.seat());
    Move move = played.move();
    if (move.isPass()) {
      return pass(who, played.seat(), before, after);
    }
    if (move.isDraw()) {
      return does(who, "draw")
          + " "
          + played.drawnTile().map(String::valueOf).orElse("a tile")
          + ".";
    }
    String plays = does(who, "play") + " " + move.tile().orElseThrow();
    if (move.arm().isPresent()) {
      int arm = move.arm().getAsInt();
      return plays + " on @" + arm + change(arm(before, arm), arm(after, arm)) + ".";
    }
    return plays
        + move.end().map(end -> " on the " + Ascii.toLowerCase(end.name()) + " end").orElse("")
        + ScoreSentences.inPlay(played, after.board())
        + ".";
  }

  private static String pass(String who, int seat, PlayerView before, PlayerView after) {
    if (after.rules().layoutRule() != LayoutRule.TRAINS || arm(before, seat).hasMarker()) {
      return does(who, "pass") + ".";
    }
    return arm(after, seat).hasMarker()
        ? does(who, "pass") + ", and a marker opens @" + seat + " to all."
        : does(who, "end") + " the first turn.";
  }

  private static String change(Arm before, Arm after) {
    return (after.hasOpenDouble() ? ", an open double" : "")
        + (after.isBare() ? ", which starts a foot" : "")
        + (before.hasMarker() && !after.hasMarker() ? ", and the marker comes off" : "");
  }

  static String forcedArm(ForcedArm forcedArm) {
    return switch (forcedArm.kind()) {
      case FIRST_TURN -> "First turn: lay as many tiles as you like on your own train, then pass.";
      case COVER_DOUBLE -> "The double on @" + forcedArm.arm() + " must be covered first.";
      case FILL_FOOT -> "Bare arms are filled first: @" + forcedArm.arm() + " is next.";
    };
  }

  public static List<String> review(Review review) {
    List<String> sentences = new ArrayList<>();
    int mistakes = review.mistakes().size();
    long close = review.choices().stream().filter(each -> !each.isGood()).count() - mistakes;
    sentences.add(
        (count(mistakes, "mistake") + " in " + count(review.choices().size(), "choice") + ".")
            + (review.isWellPlayed() && !review.choices().isEmpty() ? " Well played!" : ""));
    for (ReviewedMove mistake : review.mistakes()) {
      sentences.add(
          String.format(
              Locale.ROOT,
              "Move %d: %s left you %.1f%% to win the %s, and %s would have left %.1f%%: it cost %.1f%% (error %.1f).",
              mistake.index() + 1,
              mistake.played().move(),
              100 * mistake.chance(mistake.played()),
              mistake.isForMatch() ? "match" : "round",
              mistake.best().move(),
              100 * mistake.chance(mistake.best()),
              100 * mistake.cost(),
              100 * mistake.standardError()));
    }
    if (close > 0) {
      sentences.add("Too close to call: " + count((int) close, "choice") + ".");
    }
    return sentences;
  }

  private static Arm arm(PlayerView view, int number) {
    return view.board().arms().get(number);
  }
}
