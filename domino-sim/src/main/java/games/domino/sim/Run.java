package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import games.domino.core.HouseRuleException;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotResources;
import games.domino.sim.internal.bot.Versions;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import games.domino.sim.internal.game.RunFailure;
import games.domino.sim.internal.resultfile.ResultFile;
import games.domino.sim.internal.resultfile.ResultOutput;
import games.domino.sim.internal.resultfile.ResultStream;
import games.domino.sim.internal.resultfile.Row;
import games.domino.sim.internal.resultfile.RowBuffer;
import games.domino.sim.internal.resultfile.RowShape;
import games.domino.sim.internal.run.Batch;
import games.domino.sim.internal.run.EarlierRun;
import games.domino.sim.internal.run.ForfeitStreaks;
import games.domino.sim.internal.run.RunPlan;
import games.domino.sim.internal.run.Runner;
import games.domino.sim.internal.schedule.DealSet;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import games.domino.sim.internal.text.Remedy;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One execution of a tournament: opens or resumes its file, plays what is left, and sums up. */
final class Run {
  /** A listener keeps whole games alive, so they travel in small batches. */
  private static final int DEALS_PER_BATCH_OF_GAMES = 32;

  private static final long SUMMARY_NANOS = Duration.ofMillis(500).toNanos();

  /** Ratings of very many tables take long, and are made less often. */
  private static final long NANOS_PER_TABLE = 200_000;

  private final Tournament tournament;
  private final Tally total;
  private final ForfeitStreaks streaks;
  private Seed seed = Seed.of(0);
  private String origin = "";
  private long nextSummary = System.nanoTime() + SUMMARY_NANOS;
  private boolean resumable;

  Run(Tournament tournament) {
    this.tournament = tournament;
    total = new Tally(tournament.rules, tournament.names().size());
    streaks = new ForfeitStreaks(tournament.giveUpAfter, tournament.names(), this::say);
  }

  Summary play() {
    try (BotResources resources =
        new BotResources(tournament.bots, tournament.rules, tournament.threads, this::say)) {
      // A broken entrant is refused before the file is touched.
      play(tournament.field.enter(resources));
      return new Summary(Totals.of(tournament.names(), seed, origin, total), resources.times());
    } catch (IOException | RunFailure e) {
      throw stopped(String.valueOf(e.getMessage()), e);
    } catch (HouseRuleException e) {
      throw stopped(BotExceptions.ofHouseRule(e), e);
    } catch (OutOfMemoryError e) {
      // The thread that finds the heap full need not be the one that filled it.
      throw stopped(
          ("out of memory (" + e.getMessage() + "), which is charged to nobody, since all Java")
              + (" players share it; " + Remedy.ISOLATE + " to charge the one that fills it,")
              + " use fewer threads, or give Java a larger heap",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw stopped("interrupted", e);
    }
  }

  private void play(List<Bot.Entry> entries) throws IOException, InterruptedException {
    RowShape shape = shape(entries);
    origin = shape.origin();
    try (ResultOutput output = openOutput(shape.header())) {
      ResultFile resumed = resumed(output);
      seed = seed(resumed);
      RunPlan plan =
          new RunPlan(tournament.rules, tournament.schedule, tournament.fixedDeals, seed, shape);
      tournament.field.noteOnCopies().ifPresent(this::say);
      tournament.length.notes().forEach(this::say);
      try (Runner runner = new Runner(plan, entries, streaks, tournament.threads)) {
        if (resumed != null) {
          resume(new EarlierRun(resumed, plan, streaks), runner, resumed);
        }
        playRest(runner, output);
      } finally {
        resumable = output != null && output.isResumable();
      }
    }
  }

  private RowShape shape(List<Bot.Entry> entries) {
    DealSet fixed = tournament.fixedDeals;
    RowShape shape =
        new RowShape(
            tournament.rules.sides(),
            tournament.recorded || fixed != null,
            tournament.field.lineup().hasPartnerships(),
            fixed == null ? "" : fixed.fingerprint(),
            Versions.byEntrant(entries, tournament.names().size()));
    Path file = tournament.file;
    return resumes() && file != null && Files.isRegularFile(file)
        ? EarlierRun.shapeOf(file, shape)
        : shape;
  }

  private @Nullable ResultOutput openOutput(byte[] header) {
    if (tournament.stream != null) {
      return ResultStream.leavingOpen(tournament.stream, header);
    }
    return tournament.file == null
        ? null
        : ResultOutput.open(tournament.file, header, tournament.ifExists != IfExists.REFUSE);
  }

  private boolean resumes() {
    return tournament.ifExists == IfExists.RESUME
        || tournament.ifExists == IfExists.RESUME_WITHOUT_REPLAY;
  }

  /** The file to continue, if that is asked for. */
  private @Nullable ResultFile resumed(@Nullable ResultOutput output) {
    if (!resumes()) {
      return null;
    }
    checkArgument(
        output instanceof ResultFile,
        "%s is not a regular file, so it cannot be resumed",
        tournament.file);
    return (ResultFile) output;
  }

  private Seed seed(@Nullable ResultFile resumed) {
    Optional<Seed> stored =
        resumed == null ? Optional.empty() : EarlierRun.firstRow(resumed.path()).map(Row::seed);
    Seed given = tournament.seed;
    if (given != null) {
      // A file keeps its own spelling of the seed.
      return stored.filter(same -> same.value() == given.value()).orElse(given);
    }
    Seed picked =
        stored.orElseGet(tournament.field.has(Bot.Origin.OUTSIDE) ? Seed::secret : Seed::small);
    say("seed " + picked);
    return picked;
  }

  private void resume(EarlierRun earlier, Runner runner, ResultFile file)
      throws IOException, InterruptedException {
    long deals = earlier.tally().deals();
    Schedule schedule = tournament.schedule;
    checkArgument(
        deals <= tournament.length.deals(),
        "cannot resume %s: it holds more games than this run; ask for %s games or more",
        file.path(),
        LongMath.divide(deals, schedule.tables(), RoundingMode.UP) * schedule.gamesPerDeal());
    if (deals == 0) {
      return;
    }
    earlier.replay(runner, openingDeals(), tournament.ifExists == IfExists.RESUME);
    file.append(new RowBuffer(0));
    total.addAll(earlier.tally());
    say("resuming " + file.path() + " after " + total.games() + " games");
    tournament.onProgress.accept(total.games());
  }

  private void playRest(Runner runner, @Nullable ResultOutput output)
      throws IOException, InterruptedException {
    boolean listening = tournament.onGame != null;
    // A sequential test is judged after every deal, so that it stops at the same one every time.
    int maxDeals =
        tournament.sprt != null ? 1 : listening ? DEALS_PER_BATCH_OF_GAMES : Integer.MAX_VALUE;
    Batch.Wants wants = new Batch.Wants(output != null, listening, maxDeals);
    if (total.deals() == 0) {
      commit(runner.playOpening(openingDeals(), wants), output);
    }
    if (!isDecided()) {
      runner.play(total.deals(), tournament.length.deals(), wants, batch -> commit(batch, output));
    }
  }

  /**
   * If a program that cannot start is to stop the run, that must neither follow from a race between
   * threads nor cost an old file. So each entrant then plays before anything else happens.
   */
  private int openingDeals() {
    boolean mayStop = tournament.field.has(Bot.Origin.OUTSIDE) && !tournament.bots.brokenForfeits();
    return mayStop ? tournament.schedule.dealsToSeatAll() : 1;
  }

  @CanIgnoreReturnValue
  private boolean commit(Batch batch, @Nullable ResultOutput output) throws IOException {
    if (output != null) {
      output.append(batch.rows());
    }
    total.addAll(batch.tally());
    Consumer<GameResult> listener = tournament.onGame;
    if (listener != null) {
      batch
          .games()
          .forEach(game -> listener.accept(new GameResult(game, tournament.field.lineup())));
    }
    tournament.onProgress.accept(total.games());
    if (tournament.onSummary != null && total.deals() >= tournament.schedule.dealsToSeatAll()) {
      summarizeIfDue(tournament.onSummary);
    }
    return !isDecided();
  }

  private void summarizeIfDue(Consumer<Summary> listener) {
    if (System.nanoTime() - nextSummary > 0) {
      Tally soFar = new Tally(tournament.rules, tournament.names().size());
      soFar.addAll(total);
      listener.accept(new Summary(Totals.of(tournament.names(), seed, origin, soFar)));
      nextSummary =
          System.nanoTime() + SUMMARY_NANOS + NANOS_PER_TABLE * tournament.schedule.tables();
    }
  }

  private boolean isDecided() {
    Sprt sprt = tournament.sprt;
    return sprt != null && sprt.verdict(sprt.llr(total.pairs())) != Sprt.Verdict.UNDECIDED;
  }

  private synchronized void say(String message) {
    tournament.onMessage.accept(message);
  }

  private TournamentException stopped(String reason, Throwable cause) {
    String saved = tournament.file + " holds " + total.games() + " games; " + Remedy.RESUME;
    return new TournamentException(
        resumable && total.games() > 0 ? reason + "\n" + saved : reason, cause);
  }
}
