package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.BotFailure;
import games.domino.sim.bots.ForfeitStreaks;
import games.domino.sim.bots.Venue;
import games.domino.sim.results.Bytes;
import games.domino.sim.results.ResultFile;
import games.domino.sim.results.ResultOutput;
import games.domino.sim.results.ResultStream;
import games.domino.sim.results.Seating;
import games.domino.sim.runner.Batch;
import games.domino.sim.runner.EarlierRun;
import games.domino.sim.runner.Plan;
import games.domino.sim.runner.PlayedGame;
import games.domino.sim.runner.Runner;
import games.domino.sim.stats.Tally;
import games.domino.sim.stats.Totals;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One execution of a tournament: opens or resumes its file, plays what is left, and sums up. */
final class Run {
  /** A listener keeps whole games alive, so they travel in small batches. */
  private static final int DEALS_PER_BATCH_OF_GAMES = 32;

  private final Tournament tournament;
  private final Tally total;
  private final ForfeitStreaks streaks;
  private boolean resumable;

  Run(Tournament tournament) {
    this.tournament = tournament;
    total = new Tally(tournament.rules, tournament.names().size());
    streaks = new ForfeitStreaks(tournament.bots.giveUpAfter(), tournament.names().size());
  }

  Summary play() {
    int seatsAtPlay = tournament.threads * tournament.rules.players();
    try (Venue venue = new Venue(tournament.bots, seatsAtPlay, this::say)) {
      // A broken entrant is refused before the file is touched.
      Totals totals = play(tournament.field.enter(venue));
      return new Summary(totals, venue.times());
    } catch (IOException | BotFailure e) {
      throw stopped(String.valueOf(e.getMessage()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw stopped("interrupted", e);
    }
  }

  private Totals play(List<Bot.Entry> entries) throws IOException, InterruptedException {
    try (ResultOutput output = openOutput()) {
      ResultFile resumed = resumed(output);
      Plan plan =
          new Plan(
              tournament.rules,
              tournament.schedule,
              tournament.fixedDeals,
              seed(resumed),
              tournament.shape);
      sayAdjustments();
      try (Runner runner =
          new Runner(plan, entries, streaks, tournament.threads, this::sayGivenUp)) {
        if (resumed != null) {
          resume(new EarlierRun(resumed, plan, streaks), runner, resumed);
        }
        playRest(runner, output);
      } finally {
        resumable = output != null && output.isResumable();
      }
      return new Totals(
          plan.rules(), plan.names(), ImmutableSortedMap.of(plan.seed(), total.games()), total);
    }
  }

  private void sayGivenUp(int entrant) {
    say(
        (tournament.names().get(entrant) + " is given up on after " + streaks.inARow())
            + ", and forfeits the rest of its games");
  }

  private void sayAdjustments() {
    tournament.field.noteOnCopies().ifPresent(this::say);
    if (tournament.fixedDeals != null) {
      tournament.fixedDeals.noteOnRepeats().ifPresent(this::say);
    }
    long perTable = tournament.deals * tournament.schedule.gamesPerTable();
    if (perTable > tournament.games) {
      say(
          (tournament.games + " games are rounded up to " + perTable)
              + ", to play each deal in every seating");
    } else if (perTable < tournament.games) {
      say(
          (tournament.games + " games are cut to " + perTable)
              + (", which use up the " + tournament.deals + " fixed deals"));
    }
  }

  private @Nullable ResultOutput openOutput() {
    byte[] header = tournament.shape.header();
    if (tournament.stream != null) {
      return ResultStream.leavingOpen(tournament.stream, header);
    }
    return tournament.file == null
        ? null
        : ResultOutput.open(tournament.file, header, tournament.ifExists != IfExists.REFUSE);
  }

  /** The file to continue, if that is asked for. */
  private @Nullable ResultFile resumed(@Nullable ResultOutput output) {
    if (tournament.ifExists != IfExists.RESUME
        && tournament.ifExists != IfExists.RESUME_WITHOUT_REPLAY) {
      return null;
    }
    checkArgument(
        output instanceof ResultFile,
        "%s is not a regular file, so it cannot be resumed",
        tournament.file);
    return (ResultFile) output;
  }

  private long seed(@Nullable ResultFile resumed) throws IOException {
    if (tournament.seed != null) {
      return tournament.seed;
    }
    OptionalLong stored = resumed != null ? EarlierRun.seedOf(resumed) : OptionalLong.empty();
    // Below 2^31, because spreadsheets round long numbers.
    long seed = stored.orElseGet(() -> new Random().nextInt() >>> 1);
    say("seed " + seed);
    return seed;
  }

  private void resume(EarlierRun earlier, Runner runner, ResultFile file)
      throws IOException, InterruptedException {
    long deals = earlier.tally().deals();
    checkArgument(
        deals <= tournament.deals,
        "cannot resume %s: it holds more games than this run's %s; pass --games %s or more",
        file.path(),
        tournament.games,
        deals * tournament.schedule.gamesPerTable());
    if (deals == 0) {
      return;
    }
    // As in an unbroken run, the first deal shows whether each program can answer at all.
    runner.play(0, 1, new Batch.Wants(false, false, 1), batch -> true);
    if (tournament.ifExists == IfExists.RESUME) {
      earlier.checkReplay(runner);
    }
    file.append(new Bytes(0));
    total.addAll(earlier.tally());
    say("resuming " + file.path() + " after " + total.games() + " games");
    IntStream.range(0, tournament.names().size())
        .filter(entrant -> streaks.hasGivenUp(entrant, total.games()))
        .forEach(this::sayGivenUp);
    tournament.onProgress.accept(total.games());
  }

  private void playRest(Runner runner, @Nullable ResultOutput output)
      throws IOException, InterruptedException {
    boolean listening = tournament.onGame != null;
    // A sequential test is judged after every deal, so that it stops at the same one every time.
    int maxDeals =
        tournament.sprt != null ? 1 : listening ? DEALS_PER_BATCH_OF_GAMES : Integer.MAX_VALUE;
    Batch.Wants wants = new Batch.Wants(output != null, listening, maxDeals);
    // The first deal is played alone, so that no race decides whether a program has ever answered.
    for (long until : new long[] {1, tournament.deals}) {
      if (!isDecided()) {
        runner.play(total.deals(), until, wants, batch -> commit(batch, output));
      }
    }
  }

  private boolean commit(Batch batch, @Nullable ResultOutput output) throws IOException {
    if (output != null) {
      output.append(batch.rows());
    }
    long game = total.games();
    total.addAll(batch.tally());
    Consumer<GameResult> listener = tournament.onGame;
    if (listener != null) {
      for (PlayedGame played : batch.games()) {
        listener.accept(result(game++, played));
      }
    }
    tournament.onProgress.accept(total.games());
    return !isDecided();
  }

  private GameResult result(long game, PlayedGame played) {
    int gamesPerDeal = tournament.schedule.gamesPerDeal();
    long deal = game / gamesPerDeal;
    Seating seating = tournament.schedule.seating(deal, (int) (game % gamesPerDeal));
    return new GameResult(game, deal, tournament.field.lineup(), seating, played);
  }

  private boolean isDecided() {
    Sprt sprt = tournament.sprt;
    return sprt != null
        && total.deals() > 0
        && Sprt.verdict(sprt.llr(total.pairs())) != Sprt.Verdict.UNDECIDED;
  }

  private synchronized void say(String message) {
    tournament.onMessage.accept(message);
  }

  private TournamentException stopped(String reason, Exception cause) {
    String saved = tournament.file + " holds " + total.games() + " games; --resume continues it";
    return new TournamentException(
        resumable && total.games() > 0 ? reason + "\n" + saved : reason, cause);
  }
}
