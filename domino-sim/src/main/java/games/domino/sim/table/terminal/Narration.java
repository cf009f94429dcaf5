package games.domino.sim.table.terminal;

import static games.domino.sim.table.Table.PERSON;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import games.domino.core.BlockRule;
import games.domino.core.Ending;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.sim.table.Opening;
import games.domino.sim.table.SessionScore;
import java.util.List;
import java.util.stream.IntStream;

/** What happens at the table, in sentences. */
final class Narration {
  private Narration() {}

  static String seat(Rules rules, int seat) {
    if (seat == PERSON) {
      return "You";
    }
    if (rules.players() == 2) {
      return "Computer";
    }
    if (seat == 1 || seat == rules.players() - 1) {
      return seat == 1 ? "East" : "West";
    }
    return rules.teams() ? "Partner" : "North";
  }

  static String side(Rules rules, int side) {
    if (!rules.teams()) {
      return seat(rules, side);
    }
    return side == rules.sideOf(PERSON) ? "Your team" : "The other team";
  }

  static String opening(PlayerView view, Opening opening) {
    String reason =
        switch (opening) {
          case HIGHEST -> "holding the highest tile";
          case HIGHEST_DOUBLE -> "holding the highest double";
          case HEAVIEST_TILE -> "holding the heaviest tile, as no double was dealt";
          case FIRST_SEAT -> "as the first seat, with any tile";
          case ROTATION -> "as the lead moves round the table";
          case LAST_WINNER -> "having won the last round";
          case AFTER_TIE -> "as in the last round, which was tied";
        };
    return does(seat(view.rules(), view.leader()), "open") + ", " + reason + ".";
  }

  static String move(Rules rules, PlayedMove played) {
    String who = seat(rules, played.seat());
    Move move = played.move();
    if (move.isPass()) {
      return does(who, "pass") + ".";
    }
    if (move.isDraw()) {
      return does(who, "draw")
          + " "
          + played.drawnTile().map(String::valueOf).orElse("a tile")
          + ".";
    }
    return does(who, "play")
        + (" " + move.tile().orElseThrow())
        + move.end().map(end -> " on the " + Ascii.toLowerCase(end.name()) + " end").orElse("")
        + (played.points() > 0 ? ", for " + count(played.points(), "point") : "")
        + ".";
  }

  /** How the round ended, and then who won it. */
  static List<String> outcome(PlayerView view) {
    Rules rules = view.rules();
    Outcome outcome = view.outcome().orElseThrow();
    int wentOut = view.handSizes().indexOf(0);
    String ending;
    if (wentOut >= 0) {
      ending = "Dominó! " + seat(rules, wentOut) + " went out.";
    } else if (outcome.ending() == Ending.BLOCKED) {
      boolean byHand = rules.teams() && rules.blockRule() == BlockRule.HAND;
      ending = "Blocked. " + (byHand ? "The lightest hand wins." : "Fewest pips wins.");
    } else {
      ending = "The target is reached.";
    }
    if (outcome.winningSide().isEmpty()) {
      return List.of(ending, "It is a tie.");
    }
    String winner = does(side(rules, outcome.winningSide().getAsInt()), "win") + " the round";
    return outcome.ending() == Ending.TARGET
        ? List.of(ending)
        : List.of(ending, winner + ", for " + count(outcome.award(), "point") + ".");
  }

  static String matchWinner(Rules rules, int side) {
    return does(side(rules, side), "win") + " the match.";
  }

  static String score(Rules rules, SessionScore tally) {
    return (rules.target() == 0 ? "Points: " : "Points, to " + rules.target() + ": ")
        + bySide(rules, tally.points())
        + ".";
  }

  static String wins(Rules rules, SessionScore tally) {
    return (rules.target() == 0 ? "Rounds won: " : "Matches won: ")
        + bySide(rules, tally.wins())
        + (tally.ties() > 0 ? ", " + count(tally.ties(), "tie") : "")
        + ".";
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String bySide(Rules rules, List<Integer> numbers) {
    return IntStream.range(0, numbers.size())
        .mapToObj(side -> side(rules, side) + " " + numbers.get(side))
        .collect(joining(", "));
  }

  private static String does(String who, String verb) {
    return who + " " + verb + (who.equals("You") ? "" : verb.endsWith("s") ? "es" : "s");
  }
}
