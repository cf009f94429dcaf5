package games.domino.sim.internal.report;

import com.google.common.html.HtmlEscapers;
import games.domino.sim.internal.text.Text;

/** Markup under construction. All text and every attribute is escaped on its way in. */
final class Html {
  private final StringBuilder markup = new StringBuilder();

  static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(Text.oneLine(text));
  }

  /** Starts an element. Attributes come as a name, its value, the next name and so on. */
  Html open(String tag, String... attributes) {
    markup.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      markup.append(' ').append(attributes[i]).append("=\"" + escape(attributes[i + 1]) + '"');
    }
    markup.append('>');
    return this;
  }

  Html close(String tag) {
    markup.append("</" + tag + ">\n");
    return this;
  }

  /** A whole element that holds only text. */
  Html text(String tag, String text, String... attributes) {
    return open(tag, attributes).trusted(escape(text)).close(tag);
  }

  /** A user's text within a sentence, whose direction must not reorder what stands beside it. */
  static String isolated(String text) {
    return "<bdi>" + escape(text) + "</bdi>";
  }

  /** Markup that holds nothing of a user's unescaped. */
  Html trusted(String more) {
    markup.append(more);
    return this;
  }

  @Override
  public String toString() {
    return markup.toString();
  }
}
