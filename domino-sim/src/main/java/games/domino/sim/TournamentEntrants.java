package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotResources;
import games.domino.sim.internal.schedule.Lineup;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The entrants of a tournament: enough to fill a table, each under a name of its own. */
final class TournamentEntrants {
  final Lineup lineup;

  /** Those who play: entrants, or the partners in them. */
  final List<Entrant> members = new ArrayList<>();

  /** What a run says if copies fill its table. */
  final List<String> notes = new ArrayList<>();

  TournamentEntrants(List<Entrant> entered, Rules rules) {
    checkArgument(!entered.isEmpty(), "a tournament needs entrants");
    checkGivenNames(entered);
    int given = entered.size();
    List<Entrant> entrants = new ArrayList<>(entered);
    while (entrants.size() < rules.sides()) {
      entrants.add(entered.get(given - 1));
    }
    boolean partnerships = entrants.stream().anyMatch(entrant -> !entrant.partners.isEmpty());
    List<String> names = distinctNames(entrants);
    List<String> memberNames = new ArrayList<>();
    for (int i = 0; i < entrants.size(); i++) {
      memberNames.addAll(addMembers(names.get(i), entrants.get(i), partnerships, rules));
    }
    lineup = new Lineup(names, memberNames);
    if (given < names.size()) {
      notes.add(
          (rules + " has " + names.size() + " sides, so " + names.get(given - 1))
              + (" fills the table as " + String.join(", ", names.subList(given, names.size()))));
    }
  }

  /** Numbering one of two would pass it off as another entrant, in this file and when pooled. */
  private static void checkGivenNames(List<Entrant> entered) {
    Set<String> names = new HashSet<>();
    for (Entrant entrant : entered) {
      checkArgument(
          !entrant.isNamed || names.add(Text.fold(entrant.name())),
          "two entrants are named %s; leave one out, or change its name",
          Text.quote(entrant.name()));
    }
  }

  /** Returns what rows call them. */
  private List<String> addMembers(String name, Entrant entrant, boolean partnerships, Rules rules) {
    if (entrant.partners.isEmpty()) {
      // Partners have each seat twice on a deal, so one who plays alone must be two of them.
      int copies = partnerships ? 2 : 1;
      members.addAll(Collections.nCopies(copies, new Entrant(name, entrant.bot)));
      return Collections.nCopies(copies, name);
    }
    checkArgument(
        rules.teams(),
        "%s is a partnership, but %s has no teams; choose rules that do, such as partnership, or put one bot with a + in brackets",
        name,
        rules);
    members.addAll(entrant.partners);
    return distinctNames(entrant.partners);
  }

  private static List<String> distinctNames(List<Entrant> entrants) {
    return Names.distinct(entrants.stream().map(Entrant::name).toList());
  }

  boolean has(Bot.Origin origin) {
    return members.stream().anyMatch(member -> member.bot.origin() == origin);
  }

  /** Lets all members in, in the order in which the lineup numbers them. */
  List<Bot.Entry> enter(BotResources resources) {
    return members.stream().map(member -> resources.enter(member.name(), member.bot)).toList();
  }
}
