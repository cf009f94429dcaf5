package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@link System#out} and {@link System#err}, and tells by the thread which Java bot
 * prints. What nobody claims goes where it went before.
 */
public final class JavaPrints extends PrintStream {
  private static final InheritableThreadLocal<@Nullable Lines> SPEAKER =
      new InheritableThreadLocal<>();

  private static int users;
  private static volatile boolean always;

  private final PrintStream original;

  private JavaPrints(PrintStream original) {
    super(new Router(original), true, UTF_8);
    this.original = original;
  }

  /** For a program that owns its JVM. A library leaves the streams alone unless it is asked. */
  public static void captureAlways() {
    always = true;
    capture();
  }

  static boolean areAlwaysCaptured() {
    return always;
  }

  /** Lasts until the matching {@link #release}. */
  static synchronized void capture() {
    if (users++ == 0) {
      System.setOut(new JavaPrints(System.out));
      System.setErr(new JavaPrints(System.err));
    }
  }

  static synchronized void release() {
    if (--users == 0) {
      if (System.out instanceof JavaPrints out) {
        System.setOut(out.original);
      }
      if (System.err instanceof JavaPrints err) {
        System.setErr(err.original);
      }
    }
  }

  /** Claims what this thread prints, and any that it starts. Returns the claim before. */
  @CanIgnoreReturnValue
  static @Nullable Lines sendTo(@Nullable Lines speaker) {
    Lines before = SPEAKER.get();
    SPEAKER.set(speaker);
    return before;
  }

  /** One bot must not silence the others. */
  @Override
  public void close() {
    flush();
  }

  private static final class Router extends OutputStream {
    private final PrintStream original;

    Router(PrintStream original) {
      this.original = original;
    }

    @Override
    public void write(int next) {
      write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      Lines speaker = SPEAKER.get();
      if (speaker == null || servesEveryone(Thread.currentThread())) {
        original.write(bytes, offset, length);
        original.flush();
      } else {
        speaker.write(bytes, offset, length);
      }
    }

    /** The threads of parallel streams would keep the name of the bot that first needed them. */
    private static boolean servesEveryone(Thread thread) {
      return thread instanceof ForkJoinWorkerThread worker
          && worker.getPool().equals(ForkJoinPool.commonPool());
    }
  }
}
