package games.domino.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;

/** The dialogue with a person at a terminal. */
public final class TerminalGame {
  private static final String QUIT = "quit";

  private final Session session;
  private final Rules rules;
  private final BufferedReader in;
  private final PrintWriter out;

  public TerminalGame(Session session, InputStream in, PrintWriter out) {
    this.session = session;
    this.rules = session.view().rules();
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
  }

  /** Plays until the person leaves or the input ends. */
  public void run() throws IOException {
    showHelp();
    while (playRound() && wantsMore()) {
      session.nextRound();
    }
  }

  private void showHelp() {
    show(
        ("Type a move's number or a tile (" + TypedMove.examples(rules) + "), or ")
            + (rules.layoutRule() == LayoutRule.LINE ? "" : "board, ")
            + "hint, undo or quit.");
    show("After a round, review lists your mistakes.");
  }

  /** Whether the person stayed to the end. */
  private boolean playRound() throws IOException {
    show("");
    // The computer's opening tile shows why it opens, so that is told once the tile is down.
    List<String> firstMove =
        session.isComputersTurn() ? List.of(tell(session::playComputer)) : List.of();
    show(Narration.opening(session.match()));
    show(firstMove);
    while (!session.view().isOver()) {
      if (session.isComputersTurn()) {
        show(tell(session::playComputer));
      } else if (!takeTurn()) {
        return false;
      }
    }
    showResult();
    return true;
  }

  /** Asks until the position changes. False if the person leaves instead. */
  private boolean takeTurn() throws IOException {
    PlayerView view = session.view();
    show("");
    show(PositionDiagram.position(view));
    view.forcedArm().map(Narration::forcedArm).ifPresent(this::show);
    if (rules.fives() || rules.threes() || !rules.houseRules().isEmpty()) {
      show(ScoreSentences.totals(rules, session.points()));
    }
    while (session.view().equals(view)) {
      String answer = ask("Your move: ");
      if (answer.equals(QUIT)) {
        return false;
      }
      try {
        obey(answer, view.legalMoves());
      } catch (IllegalArgumentException | IllegalStateException refused) {
        show("Sorry, " + refused.getMessage() + ".");
      }
    }
    return true;
  }

  private void obey(String command, List<Move> legal) {
    switch (command) {
      case "", "help", "?" -> showHelp();
      case "board" -> show(BoardDiagram.whole(session.view()));
      case "hint" -> show(PositionDiagram.hint(rules, session.hint(), legal));
      case "undo" -> {
        session.undo();
        show("Your last move is taken back.");
      }
      default -> {
        Move move = TypedMove.parse(command, rules, legal, session.view().distinctMoves());
        show(tell(() -> session.play(move)));
      }
    }
  }

  /** Makes a move, and says what it did. */
  private String tell(Runnable move) {
    PlayerView before = session.view();
    move.run();
    return Narration.move(before, session.view());
  }

  private void showResult() {
    show("");
    show(PositionDiagram.showdown(session.view()));
    show("");
    show(ScoreSentences.result(session.view()));
    show(ScoreSentences.totals(rules, session.points()));
    if (session.match().isOver()) {
      show(ScoreSentences.wins(rules, session));
    }
  }

  /** A match goes on unless the person says no, and a new game starts only on a yes. */
  private boolean wantsMore() throws IOException {
    boolean matchGoesOn = !session.match().isOver();
    while (true) {
      String answer = ask(matchGoesOn ? "Next round? [Y/n] " : "Play again? [y/N] ");
      if (answer.matches("y|yes|n|no|" + QUIT)) {
        return answer.startsWith("y");
      }
      // A number is a move typed ahead, and counts as no answer.
      if (answer.matches("\\d*")) {
        return matchGoesOn;
      }
      if (answer.equals("review")) {
        show(Narration.review(session.review()));
      } else {
        show("The round is over. Type y or n.");
      }
    }
  }

  /** The answer in lower case. The end of input is taken for quit. */
  private String ask(String prompt) throws IOException {
    out.print(prompt);
    out.flush();
    String line = in.readLine();
    if (line == null) {
      show("");
      return QUIT;
    }
    String answer = Ascii.toLowerCase(line.strip());
    return answer.matches("q|exit") ? QUIT : answer;
  }

  private void show(List<String> lines) {
    lines.forEach(this::show);
  }

  /** At once, since the computer may think for a while before the next line. */
  private void show(String line) {
    TextRows.wrap(line).forEach(out::println);
    out.flush();
  }
}
