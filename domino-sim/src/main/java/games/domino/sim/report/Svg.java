package games.domino.sim.report;

import static games.domino.sim.report.Html.escape;
import static games.domino.sim.report.Wording.format;

/** A drawing under construction. Its looks come from the page's style sheet, by class. */
final class Svg {
  private final StringBuilder markup = new StringBuilder();

  Svg(int width, int height, String description) {
    markup.append(
        format(
            "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n",
            width, height, escape(description)));
  }

  /** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this large. */
  static double roundStep(double atLeast) {
    double power = StrictMath.pow(10, Math.floor(StrictMath.log10(atLeast)));
    double ratio = atLeast / power;
    return power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    markup.append(
        format("<path class=\"%s\" d=\"M%.1f %.1fL%.1f %.1f\"/>\n", style, x1, y1, x2, y2));
  }

  void bar(String style, double x, double y, double width, double height, String tip) {
    markup.append(
        format(
            "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"><title>%s</title></rect>\n",
            style, x, y, width, height, escape(tip)));
  }

  void text(String style, double x, double y, String text) {
    markup.append(
        format("<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n", style, x, y, escape(text)));
  }

  String end() {
    return markup + "</svg>\n";
  }
}
