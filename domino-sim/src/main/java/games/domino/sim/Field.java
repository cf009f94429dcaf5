package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.Venue;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Lineup;
import games.domino.sim.results.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The entrants of a tournament: enough to fill a table, each under a name of its own. */
final class Field {
  /** One who plays: an entrant, or a partner in one. */
  record Member(String name, Bot bot) {}

  private final Rules rules;
  private final List<Entrant> entrants;

  /** How many of the entrants were given. Any others are copies of the last of them. */
  private final int given;

  private final Lineup lineup;
  private final List<Member> members = new ArrayList<>();

  Field(List<Entrant> entered, Rules rules) {
    checkArgument(!entered.isEmpty(), "a tournament needs entrants");
    checkGivenNames(entered);
    this.rules = rules;
    given = entered.size();
    entrants = new ArrayList<>(entered);
    while (entrants.size() < rules.sides()) {
      entrants.add(entered.get(given - 1));
    }
    List<String> names = distinctNames(entrants);
    List<List<String>> memberNames = new ArrayList<>();
    for (int i = 0; i < entrants.size(); i++) {
      memberNames.add(addMembers(names.get(i), entrants.get(i)));
    }
    lineup = new Lineup(names, memberNames);
  }

  /** Numbering one of two would pass it off as another entrant, in this file and when pooled. */
  private static void checkGivenNames(List<Entrant> entered) {
    Set<String> names = new HashSet<>();
    for (Entrant entrant : entered) {
      checkArgument(
          !entrant.renamed || names.add(Text.fold(entrant.name())),
          "two entrants are named %s; leave one out, or change its name",
          Text.quote(entrant.name()));
    }
  }

  /** Returns what rows call them. */
  private List<String> addMembers(String name, Entrant entrant) {
    List<Entrant> partners = entrant.members();
    if (partners.size() == 1) {
      members.add(new Member(name, entrant.bot));
      return List.of(name);
    }
    checkArgument(
        rules.teams(),
        "%s is a partnership, but %s has no teams; choose rules that do, such as partnership",
        name,
        rules);
    partners.forEach(partner -> members.add(new Member(partner.name(), partner.bot)));
    return distinctNames(partners);
  }

  private static List<String> distinctNames(List<Entrant> entrants) {
    return Names.distinct(entrants.stream().map(Entrant::name).toList());
  }

  List<Member> members() {
    return members;
  }

  Lineup lineup() {
    return lineup;
  }

  /** Lets all members in, in the order in which the lineup numbers them. */
  List<Bot.Entry> enter(Venue venue) {
    return members.stream().map(member -> venue.enter(member.name(), member.bot())).toList();
  }

  /** Whether they fill several tables, and one was given a name, as those of a class are. */
  boolean looksLikeALeague() {
    return entrants.size() > rules.sides() && entrants.stream().anyMatch(each -> each.renamed);
  }

  /** What a run says if copies fill its table. */
  Optional<String> noteOnCopies() {
    List<String> names = lineup.names();
    if (given == names.size()) {
      return Optional.empty();
    }
    return Optional.of(
        (rules + " has " + names.size() + " sides, so " + names.get(given - 1))
            + (" fills the table as " + String.join(", ", names.subList(given, names.size()))));
  }
}
