package games.domino.sim.internal.resultfile;

import com.google.common.base.Splitter;
import games.domino.core.HouseRule;
import games.domino.core.Points;
import games.domino.core.Rules;
import games.domino.core.SpectatorView;
import games.domino.sim.internal.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rules of a row. Its result is in the row, so a house rule's class may be missing. */
final class RulesCell {
  private static final Pattern HOUSE = Pattern.compile("house=([a-z0-9+-]+)");

  private record Missing(String name, IllegalArgumentException why) implements HouseRule {
    @Override
    public void afterMove(SpectatorView table, Points points) {
      throw why;
    }
  }

  private RulesCell() {}

  static Rules parse(String cell) {
    try {
      return Rules.parse(cell);
    } catch (IllegalArgumentException why) {
      Matcher house = HOUSE.matcher(Text.fold(cell));
      if (!house.find()) {
        throw why;
      }
      Iterable<String> names = Splitter.on('+').split(house.group(1));
      Rules.Builder rules = Rules.parse(house.replaceFirst("house=none")).toBuilder();
      names.forEach(name -> rules.houseRule(new Missing(name, why)));
      return rules.build();
    }
  }
}
