import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.geometry.Box;
import games.domino.core.geometry.Geometry;
import games.domino.core.geometry.LaidTile;
import games.domino.core.player.Players;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.NullMarked;

/**
 * Draws a round under any rules. With the core and Guava on the class path:
 *
 * <pre>
 * java SwingTable.java chicken-foot                    a window, with a slider for the moves
 * java SwingTable.java chicken-foot 360 420 foot.png   a picture of the round's end
 * </pre>
 */
@NullMarked
public final class SwingTable {
  private static final int SMALLEST_TILE_WIDTH = 12;
  private static final int MARGIN = 6;
  private static final Color FELT = new Color(0x1B6247);
  private static final Color SHADE = new Color(0x10402E);
  private static final Color IVORY = new Color(0xFBF6E6);
  private static final Color GOLD = new Color(0xF2C14E);

  /** By value, three columns of pips: as three rows up to 9, and as four above that. */
  private static final List<String> PIPS =
      List.of(
          ".........",
          "....o....",
          "o.......o",
          "o...o...o",
          "o.o...o.o",
          "o.o.o.o.o",
          "o.oo.oo.o",
          "o.ooooo.o",
          "oooo.oooo",
          "ooooooooo",
          "oooo.oo.oooo",
          "ooooooo.oooo",
          "oooooooooooo");

  private SwingTable() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 1 && args.length != 4) {
      System.err.println("Usage: java SwingTable.java RULES [WIDTH HEIGHT FILE.png]");
      System.exit(2);
    }
    GameState start = GameState.deal(Rules.parse(args[0]));
    GameState end = start.playOut(Players.tracker(), Seeds.generator(1));
    if (args.length == 1) {
      SwingUtilities.invokeLater(() -> openWindow(start, end));
    } else {
      BufferedImage image = draw(end.board(), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
      ImageIO.write(image, "png", new File(args[3]));
    }
  }

  private static void openWindow(GameState start, GameState end) {
    JLabel picture = new JLabel();
    JScrollPane table = new JScrollPane(picture);
    table.setBorder(null);
    table.setPreferredSize(new Dimension(1000, 560));
    JSlider moves = new JSlider(0, end.moves().size(), 0);
    Runnable redraw =
        () -> {
          Board board = start.playAll(end.moves().subList(0, moves.getValue())).board();
          // The pane's size, unlike its viewport's, does not change when a scroll bar appears.
          picture.setIcon(new ImageIcon(draw(board, table.getWidth(), table.getHeight())));
        };
    moves.addChangeListener(event -> redraw.run());
    table.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            redraw.run();
          }
        });
    JFrame window = new JFrame(start.rules().toString());
    window.add(table, BorderLayout.CENTER);
    window.add(moves, BorderLayout.SOUTH);
    window.setMinimumSize(new Dimension(200, 200));
    window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    window.pack();
    window.setVisible(true);
  }

  /** The picture is larger than asked for if the tiles do not fit. */
  static BufferedImage draw(Board board, int width, int height) {
    Geometry geometry =
        Geometry.of(board, width - 2 * MARGIN, height - 2 * MARGIN, SMALLEST_TILE_WIDTH);
    Box bounds = geometry.bounds();
    BufferedImage image =
        new BufferedImage(
            (int) bounds.width() + 2 * MARGIN,
            (int) bounds.height() + 2 * MARGIN,
            BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setBackground(FELT);
    pen.clearRect(0, 0, image.getWidth(), image.getHeight());
    pen.translate(MARGIN - bounds.x(), MARGIN - bounds.y());
    pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, (int) Math.max(geometry.tileWidth() / 2, 10)));

    geometry.links().forEach(link -> fill(pen, link, 0, GOLD));
    geometry.tiles().forEach(tile -> drawTile(pen, tile));
    for (Arm arm : board.arms()) {
      drawText(pen, geometry.spots().get(arm.number()), "" + arm.value(), arm.isBare());
      if (!geometry.labels().isEmpty()) {
        String name = arm.owner().isPresent() ? "Seat " + arm.owner().getAsInt() : "Mexican";
        drawText(pen, geometry.labels().get(arm.number()), name, arm.hasMarker());
      }
    }
    if (board.center().isEmpty()) {
      fill(pen, geometry.spots().get(0), 0, SHADE);
    }
    pen.dispose();
    return image;
  }

  private static void drawTile(Graphics2D pen, LaidTile laid) {
    double side = laid.lowHalf().width();
    fill(pen, laid.box(), side / 24, IVORY);
    Rectangle2D seam = shape(laid.lowHalf(), -0.5).createIntersection(shape(laid.highHalf(), -0.5));
    pen.setColor(Color.LIGHT_GRAY);
    pen.fill(seam.createIntersection(shape(laid.box(), side / 6)));
    drawPips(pen, laid.lowHalf(), laid.tile().low());
    drawPips(pen, laid.highHalf(), laid.tile().high());
  }

  private static void drawPips(Graphics2D pen, Box half, int value) {
    String pips = PIPS.get(value);
    int rows = pips.length() / 3;
    double size = half.width() * 0.58 / rows;
    pen.setColor(Color.getHSBColor(value * 5 / 13f, 0.9f, 0.55f));
    for (int n = 0; n < pips.length(); n++) {
      int row = n / 3;
      double x = half.centerX() + half.width() * 0.5 * (n % 3 / 2.0 - 0.5);
      double y = half.centerY() + half.width() * 0.54 * (row / (rows - 1.0) - 0.5);
      if (pips.charAt(n) == 'o') {
        pen.fill(new Ellipse2D.Double(x - size / 2, y - size / 2, size, size));
      }
    }
  }

  private static void drawText(Graphics2D pen, Box box, String text, boolean marked) {
    fill(pen, box, 0.5, marked ? GOLD : SHADE);
    Rectangle2D size = pen.getFontMetrics().getStringBounds(text, pen);
    pen.setColor(marked ? SHADE : IVORY);
    pen.drawString(
        text,
        (float) (box.centerX() - size.getCenterX()),
        (float) (box.centerY() - size.getCenterY()));
  }

  private static void fill(Graphics2D pen, Box box, double inset, Color color) {
    double corner = Math.min(box.width(), box.height()) / 4;
    RoundRectangle2D rounded = new RoundRectangle2D.Double(0, 0, 0, 0, corner, corner);
    rounded.setFrame(shape(box, inset));
    pen.setColor(color);
    pen.fill(rounded);
  }

  private static Rectangle2D shape(Box box, double inset) {
    return new Rectangle2D.Double(
        box.x() + inset, box.y() + inset, box.width() - 2 * inset, box.height() - 2 * inset);
  }
}
