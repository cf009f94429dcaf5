package games.domino.sim.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A run's standard error: its messages and, on a terminal, a bar that is gone when it ends. */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 78;
  private static final long SHOWN_AFTER_NANOS = 300_000_000;

  private final Terminal terminal;
  private final boolean onTerminal = errorIsTerminal();
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;
  private long total;
  private boolean drawn;
  private boolean closed;

  Progress(Terminal terminal) {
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

  void expect(long games) {
    total = games;
  }

  void update(long done) {
    if (bar == null && onTerminal && System.nanoTime() - start > SHOWN_AFTER_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setTaskName("games")
              .setInitialMax(total)
              .startsFrom(done, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  synchronized void message(String text) {
    erase();
    terminal.warn(text);
  }

  private synchronized void draw(String line) {
    if (!closed) {
      // With wrapping off, a narrow terminal cuts the bar and does not pile up copies of it.
      terminal.err().append("\r\033[?7l").append(line).append("\033[?7h").flush();
      drawn = true;
    }
  }

  private synchronized void erase() {
    if (drawn) {
      terminal.err().append("\r\033[K").flush();
      drawn = false;
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
    synchronized (this) {
      closed = true;
      erase();
    }
  }
}
