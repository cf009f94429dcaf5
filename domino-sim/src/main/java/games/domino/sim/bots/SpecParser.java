package games.domino.sim.bots;

import com.google.common.base.CharMatcher;
import games.domino.sim.bots.EntrantSpec.Named;
import games.domino.sim.bots.EntrantSpec.Partners;
import games.domino.sim.bots.EntrantSpec.Program;
import games.domino.sim.bots.EntrantSpec.Provided;
import games.domino.sim.bots.EntrantSpec.Source;
import java.io.File;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an {@link EntrantSpec}. Paths, commands and options may hold {@code =} and {@code +} too,
 * so whatever works as one bot is one. It refuses nothing: what it cannot place is a provider's
 * name.
 */
public final class SpecParser {
  private static final Pattern PROGRAM = Pattern.compile("(?is)exec(?:\\[([^\\]]*)\\])?:(.*)");
  private static final Pattern NAMED = Pattern.compile("(?s)([^=:]*)=(.*)");
  private static final Pattern BRACKETED = Pattern.compile("(?s)\\((.*)\\)");
  private static final Pattern REST_OF_OPTIONS = Pattern.compile("(?s)[^=:]*,.*");
  private static final Pattern END_OF_SOURCE = Pattern.compile("\\.java(:|\\z)");

  private final Providers providers;

  public SpecParser(Providers providers) {
    this.providers = providers;
  }

  public EntrantSpec parse(String text) {
    return isOneBot(text) ? bot(text) : partners(text).orElseGet(() -> named(text));
  }

  /** Whether it works as it stands, whatever else it might mean. */
  private boolean isOneBot(String text) {
    return PROGRAM.matcher(text).matches()
        || (text.endsWith(".java") && new File(text).isFile())
        || (providers.has(text) && (!text.contains("+") || providers.accepts(text)));
  }

  private EntrantSpec named(String text) {
    Matcher named = NAMED.matcher(text);
    return hasName(text) && named.matches()
        ? new Named(named.group(1), parse(named.group(2).stripLeading()))
        : bot(text);
  }

  private boolean hasName(String text) {
    return NAMED.matcher(text).matches() && !isFound(bot(text));
  }

  private Optional<EntrantSpec> partners(String text) {
    for (int plus = text.indexOf('+'); plus >= 0; plus = text.indexOf('+', plus + 1)) {
      String left = text.substring(0, plus).strip();
      String right = text.substring(plus + 1).strip();
      if (arePartners(left, right)) {
        return Optional.of(new Partners(partner(left), partner(right)));
      }
    }
    return Optional.empty();
  }

  private boolean arePartners(String left, String right) {
    if (BRACKETED.matcher(left).matches()) {
      return CharMatcher.is('(').countIn(left) == CharMatcher.is(')').countIn(left)
          && isPlausible(bot(withoutName(withoutBrackets(left))));
    }
    // In NAME=A+B the name is the partnership's, unless B has one too.
    if (hasName(left) && !hasName(right)) {
      return false;
    }
    String first = withoutName(left);
    EntrantSpec bot = bot(first);
    // A command runs to the end of the text.
    if (bot instanceof Program || !isPlausible(bot)) {
      return false;
    }
    // After options, the plus may be in a value, as in x=1e+3,y=2.
    return !first.contains("=")
        || (!REST_OF_OPTIONS.matcher(right).matches()
            && isPlausible(bot(withoutName(withoutBrackets(right)))));
  }

  private EntrantSpec partner(String text) {
    return parse(withoutBrackets(text));
  }

  private String withoutName(String text) {
    return hasName(text) ? text.substring(text.indexOf('=') + 1).stripLeading() : text;
  }

  private static String withoutBrackets(String text) {
    Matcher bracketed = BRACKETED.matcher(text);
    return bracketed.matches() ? bracketed.group(1).strip() : text;
  }

  /** A missing file counts, since a class list may name a bot that was never handed in. */
  private boolean isPlausible(EntrantSpec bot) {
    return bot instanceof Source || isFound(bot);
  }

  private boolean isFound(EntrantSpec bot) {
    return bot instanceof Program
        || (bot instanceof Source source && new File(source.file()).isFile())
        || (bot instanceof Provided provided && providers.has(provided.text()));
  }

  private EntrantSpec bot(String text) {
    Matcher program = PROGRAM.matcher(text);
    if (program.matches()) {
      return new Program(program.group(2), program.group(1) == null ? "" : program.group(1));
    }
    if (text.endsWith(".java") && new File(text).isFile()) {
      return new Source(text, "");
    }
    Matcher end = END_OF_SOURCE.matcher(text);
    return end.find() && !providers.has(text)
        ? new Source(text.substring(0, end.start(1)), text.substring(end.end()))
        : new Provided(text);
  }
}
