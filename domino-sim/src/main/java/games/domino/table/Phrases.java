package games.domino.table;

import static games.domino.table.Session.PERSON;

import com.google.common.collect.ImmutableList;
import games.domino.core.Rules;

/** The names and the grammar that the terminal's sentences share. */
final class Phrases {
  private static final String YOU = "You";
  private static final int COMPASS_POINTS = 4;

  /** For more seats, in the order of the alphabet as of play. */
  private static final ImmutableList<String> GUESTS =
      ImmutableList.of("Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus");

  private Phrases() {}

  static String seat(Rules rules, int seat) {
    if (seat == PERSON) {
      return YOU;
    }
    if (rules.players() == 2) {
      return "Computer";
    }
    if (rules.players() > COMPASS_POINTS) {
      return GUESTS.get(seat - 1);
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

  static String does(String who, String verb) {
    return who + " " + verb + (who.equals(YOU) ? "" : verb.endsWith("s") ? "es" : "s");
  }

  static String is(String who) {
    return who + (who.equals(YOU) ? " are" : " is");
  }

  static String count(int number, String noun) {
    return number + " " + noun + (Math.abs(number) == 1 ? "" : "s");
  }
}
