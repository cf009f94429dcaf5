package games.domino.cli.console;

import com.google.common.base.Strings;
import games.domino.sim.Sprt;
import games.domino.sim.Tournament;
import games.domino.sim.internal.report.TextReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A long command's standard error: its messages and, on a terminal, a line that is gone when it
 * ends.
 */
public final class Progress implements AutoCloseable {
  private static final int BAR = 30;
  private static final long REDRAW_NANOS = Duration.ofMillis(250).toNanos();

  private final Terminal terminal;
  private final boolean onTerminal = errorIsTerminal();
  private long total;
  private double firstShare = -1;
  private long firstAt;
  private long drawnAt = System.nanoTime();
  private String standing = "";
  private boolean drawn;

  public Progress(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The JDK tells only whether standard input and output are a terminal, so ask Linux first. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private static boolean errorIsTerminal() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/2"))
          .toString()
          .matches("/dev/(pts|tty).*");
    } catch (IOException notLinux) {
      return System.console() != null;
    }
  }

  /** Builds the tournament, with this as its listener. */
  public Tournament follow(Tournament.Builder builder, @Nullable Sprt sprt) {
    if (onTerminal) {
      builder.onProgress(done -> draw((double) done / total, done + "/" + total + " games"));
      builder.onSummary(summary -> standing = "; " + TextReport.standing(summary, sprt));
    }
    Tournament tournament = builder.onMessage(this::message).build();
    total = tournament.plannedGames();
    return tournament;
  }

  /** Shows which share of some work is done. */
  public void showBar(double share) {
    if (onTerminal) {
      String bar = Strings.padEnd("#".repeat((int) (BAR * share)), BAR, '.');
      draw(share, "[" + bar + "] " + (int) (100 * share) + "%");
    }
  }

  private synchronized void draw(double share, String done) {
    long now = System.nanoTime();
    if (firstShare < 0) {
      firstShare = share;
      firstAt = now;
    } else if (now - drawnAt > REDRAW_NANOS) {
      long left = (long) ((now - firstAt) / 1e9 * (1 - share) / (share - firstShare));
      String line = String.format(Locale.ROOT, "%s, %d:%02d left", done, left / 60, left % 60);
      // With wrapping off, a narrow terminal cuts the line and does not pile up copies of it.
      terminal.err().append("\r\033[?7l" + line + standing + "\033[K\033[?7h").flush();
      drawn = true;
      drawnAt = now;
    }
  }

  private synchronized void message(String text) {
    close();
    terminal.warn(text);
  }

  /** Erases the line. */
  @Override
  public synchronized void close() {
    if (drawn) {
      terminal.err().append("\r\033[K").flush();
      drawn = false;
    }
  }
}
