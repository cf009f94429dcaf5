package games.domino.sim.internal.referee;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.sim.internal.bot.process.Protocol;
import games.domino.sim.internal.game.ForfeitNote;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.resultfile.Columns;
import games.domino.sim.internal.resultfile.RowReader;
import games.domino.sim.internal.schedule.RandomStreams;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The game of one row, brought back from its recording or by playing it again.
 *
 * @param stream the number that the players' streams derive from
 * @param players the names by side; none if the file has none
 * @param seats the names by seat, which with partnerships are the partners'; none likewise
 */
public record Replay(
    long game,
    long seed,
    long stream,
    List<String> players,
    List<String> seats,
    PlayedGame played) {
  private static final String PLAYED_AGAIN =
      "The game has no recorded moves and was played again, so a built-in player may have changed"
          + " since. If so, replay it with the release that wrote the file.";
  private static final String OWN_STREAM =
      PLAYED_AGAIN
          + " If the column stream is your own, rename it: it was taken for the players' seeds.";

  /**
   * Replays a row whose game has the given number.
   *
   * @throws Mismatch if the game does not end as the row says
   */
  public static Replay of(CsvRow row, long game) throws Mismatch {
    Rules rules = row.parse("rules", Rules::parse);
    long seed = row.has("seed") ? row.parse("seed", Seed::parse).value() : 0;
    long stream = row.lacks(Columns.STREAM) ? game : row.number(Columns.STREAM, 0, Long.MAX_VALUE);
    List<String> players = names(row, Columns.PLAYER.subList(0, rules.sides()));
    List<String> seats = seats(row, rules, players);
    boolean recorded = row.has("deal") && row.has("moves");
    PlayedGame played = recorded ? fromRecording(row) : playAgain(row, rules, seats, seed, stream);
    if (!(recorded && RecordedGame.isForfeit(row))) {
      List<Mismatch> mismatches = ResultCells.compare(row, played.card());
      if (!mismatches.isEmpty()) {
        throw recorded
            ? mismatches.get(0)
            : mismatches.get(0).because(stream == game ? PLAYED_AGAIN : OWN_STREAM);
      }
    }
    return new Replay(game, seed, stream, players, seats, played);
  }

  /** Prints training data: what a program is sent at each turn, the move and the result. */
  public void printDecisions(PrintWriter out) {
    Match match = played.match();
    RandomGenerator[] streams = new RandomStreams(seed).seats(stream, match.rules().players());
    for (GameState round : match.rounds()) {
      GameState state = GameState.of(match.rules(), round.deal(), round.context());
      for (Move move : round.moves()) {
        Map<String, Object> decision = Protocol.request(game, state.view(), streams[state.turn()]);
        decision.put("move", move.toString());
        decision.put("result", Protocol.result(played.card(), state.view().side()));
        out.print(Protocol.toLine(decision));
        state = state.play(move);
      }
    }
  }

  private static List<String> names(CsvRow row, List<String> columns) {
    return columns.stream()
        .takeWhile(row::has)
        .map(column -> Names.fromCell(row.text(column)))
        .toList();
  }

  private static List<String> seats(CsvRow row, Rules rules, List<String> players) {
    if (RowReader.rotation(row, rules) != Seating.NO_ROTATION) {
      return names(row, Columns.SEAT);
    }
    return IntStream.range(0, rules.players())
        .map(rules::sideOf)
        .takeWhile(side -> side < players.size())
        .mapToObj(players::get)
        .toList();
  }

  private static PlayedGame fromRecording(CsvRow row) throws Mismatch {
    Match match = RecordedGame.replay(row);
    if (!RecordedGame.isForfeit(row)) {
      return new PlayedGame(match, Scorecard.of(match));
    }
    ForfeitNote note = ForfeitNote.parse(row.lacks("note") ? "" : row.text("note"));
    // A side has the number of its first seat.
    int seat = note.namesOneOf(match.rules().sides()) ? note.side() : match.turn();
    return PlayedGame.forfeited(match, seat, note.cause());
  }

  private static PlayedGame playAgain(
      CsvRow row, Rules rules, List<String> seats, long seed, long stream) {
    if (!row.lacks(Columns.DEAL_SET)) {
      throw row.error("nothing to replay: a game on a fixed deal needs the columns deal and moves");
    }
    if (seats.size() < rules.players()
        || !Stream.of("seed", "game", "deal_id").allMatch(row::has)) {
      throw row.error(
          "nothing to replay: expected the columns deal and moves, or game, deal_id, seed and the players");
    }
    Player[] players = new Player[rules.players()];
    for (int seat = 0; seat < players.length; seat++) {
      Optional<PlayerSpec> builtIn = Names.builtIn(seats.get(seat));
      if (builtIn.isEmpty()) {
        throw row.error(
            ("the game is not recorded, and " + Text.quote(seats.get(seat)) + " is not a built-in")
                + (" player, so it is not run; to replay its games, " + Remedy.RECORD));
      }
      players[seat] = builtIn.get().get();
    }
    RandomStreams streams = new RandomStreams(seed);
    Match start = streams.deal(rules, row.number("deal_id", 0, Long.MAX_VALUE));
    return PlayedGame.play(start, Match::nextRound, players, streams.seats(stream, players.length));
  }
}
