package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import games.domino.core.HouseRuleException;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotResources;
import games.domino.sim.internal.bot.Versions;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import games.domino.sim.internal.game.RunFailure;
import games.domino.sim.internal.resultfile.ResultFile;
import games.domino.sim.internal.resultfile.Row;
import games.domino.sim.internal.resultfile.RowBuffer;
import games.domino.sim.internal.run.Batch;
import games.domino.sim.internal.run.EarlierRun;
import games.domino.sim.internal.run.ForfeitStreaks;
import games.domino.sim.internal.run.RunPlan;
import games.domino.sim.internal.run.Runner;
import games.domino.sim.internal.schedule.Lineup;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.output.CloseShieldOutputStream;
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
      Totals totals = play(tournament.field.enter(resources));
      return new Summary(totals, resources.times());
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

  private Totals play(List<Bot.Entry> entries) throws IOException, InterruptedException {
    try (OutputStream output = openOutput()) {
      ResultFile resumed = resumed(output);
      RunPlan plan =
          plan(entries, resumed == null ? Optional.empty() : EarlierRun.firstRow(resumed.path));
      tournament.field.notes.forEach(this::say);
      tournament.length.notes().forEach(this::say);
      try (Runner runner = new Runner(plan, entries, streaks, tournament.threads)) {
        if (resumed != null) {
          resume(new EarlierRun(resumed, plan, streaks), runner, resumed);
        }
        playRest(runner, output);
      } finally {
        resumable = output instanceof ResultFile file && file.isResumable();
      }
      return plan.totals(total);
    }
  }

  private @Nullable OutputStream openOutput() {
    if (tournament.stream != null) {
      return CloseShieldOutputStream.wrap(tournament.stream);
    }
    return tournament.file == null
        ? null
        : ResultFile.open(tournament.file, tournament.ifExists != IfExists.REFUSE);
  }

  /** The file to continue, if that is asked for. */
  private @Nullable ResultFile resumed(@Nullable OutputStream output) {
    if (tournament.ifExists == IfExists.REFUSE || tournament.ifExists == IfExists.OVERWRITE) {
      return null;
    }
    checkArgument(
        output instanceof ResultFile,
        "%s is not a regular file, so it cannot be resumed",
        tournament.file);
    return (ResultFile) output;
  }

  /** A resumed file keeps its seed, and one that was begun without versions stays so. */
  private RunPlan plan(List<Bot.Entry> entries, Optional<Row> firstRow) {
    Seed seed = seed(firstRow.map(Row::seed));
    boolean versioned = firstRow.stream().noneMatch(row -> row.versions().isEmpty());
    List<String> versions =
        versioned ? Versions.byEntrant(entries, tournament.names().size()) : List.of();
    return new RunPlan(
        tournament.schedule, tournament.fixedDeals, seed, tournament.recorded, versions);
  }

  private Seed seed(Optional<Seed> stored) {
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
    long deals = earlier.tally.deals();
    Schedule schedule = tournament.schedule;
    checkArgument(
        deals <= tournament.length.deals(),
        "cannot resume %s: it holds more games than this run; ask for %s games or more",
        file.path,
        LongMath.divide(deals, schedule.tables(), RoundingMode.UP) * schedule.gamesPerDeal());
    if (deals == 0) {
      return;
    }
    earlier.replay(runner, openingDeals(), tournament.ifExists == IfExists.RESUME);
    // Writing nothing cuts off what follows the last whole deal.
    write(new RowBuffer(0), file);
    total.addAll(earlier.tally);
    say("resuming " + file.path + " after " + total.games() + " games");
    tournament.onProgress.accept(total.games());
  }

  private void playRest(Runner runner, @Nullable OutputStream output)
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

  private boolean commit(Batch batch, @Nullable OutputStream output) throws IOException {
    if (output != null) {
      write(batch.rows(), output);
    }
    total.addAll(batch.tally());
    Consumer<GameResult> listener = tournament.onGame;
    if (listener != null) {
      Lineup lineup = tournament.field.lineup;
      batch.games().forEach(game -> listener.accept(GameResult.of(game, lineup)));
    }
    tournament.onProgress.accept(total.games());
    if (tournament.onSummary != null && total.deals() >= tournament.schedule.dealsToSeatAll()) {
      summarizeIfDue(batch.plan(), tournament.onSummary);
    }
    return !isDecided();
  }

  private void write(RowBuffer rows, OutputStream output) throws IOException {
    try {
      rows.writeTo(output);
      output.flush();
    } catch (IOException e) {
      String name = Objects.toString(tournament.file, "the rows");
      throw new IOException("cannot write " + name + ": " + Text.reason(e), e);
    }
  }

  private void summarizeIfDue(RunPlan plan, Consumer<Summary> listener) {
    if (System.nanoTime() - nextSummary > 0) {
      Tally soFar = plan.newTally();
      soFar.addAll(total);
      listener.accept(new Summary(plan.totals(soFar), Map.of()));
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
