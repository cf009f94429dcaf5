package games.domino.table;

import static com.google.common.base.Preconditions.checkState;

import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Player;
import games.domino.core.player.Review;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A person in seat 0 and the computer in every other, for game after game. A game is a match if the
 * rules set a target or a number of rounds, and one round if not.
 */
public final class Session {
  static final int PERSON = 0;

  /** Rounds are dealt from a seed's streams 0, 1, 2 and so on, so this one is free. */
  private static final long PLAYERS_STREAM = -1;

  private final Supplier<Player> opponent;
  private final OptionalLong seed;
  private final long playersSeed;
  private final List<Match> earlierGames = new ArrayList<>();
  private Match match;
  private List<Player> computers;

  /** All randomness comes from the seed if there is one, and else from a secure source. */
  public Session(Rules rules, Supplier<Player> opponent, OptionalLong seed) {
    this.opponent = opponent;
    this.seed = seed;
    playersSeed = Seeds.derive(seed.orElseGet(new SecureRandom()::nextLong), PLAYERS_STREAM);
    startGame(rules);
  }

  private void startGame(Rules rules) {
    int game = earlierGames.size();
    match = seed.isPresent() ? Match.start(rules, seed.getAsLong() + game) : Match.start(rules);
    computers = Stream.generate(opponent).limit(rules.players() - 1L).toList();
  }

  Match match() {
    return match;
  }

  public PlayerView view() {
    return match.view(PERSON);
  }

  /** Each side's points: in the present match, or over all the single rounds. */
  public List<Integer> points() {
    List<Match> counted = match.rules().isSingleRound() ? earlierGames : List.of();
    return bySide(
        side -> match.score(side) + counted.stream().mapToInt(game -> game.score(side)).sum());
  }

  List<Integer> wins() {
    return bySide(side -> gamesWonBy(OptionalInt.of(side)));
  }

  int ties() {
    return gamesWonBy(OptionalInt.empty());
  }

  private int gamesWonBy(OptionalInt side) {
    Stream<Match> games = Stream.concat(earlierGames.stream(), Stream.of(match));
    return (int) games.filter(game -> game.isOver() && game.winningSide().equals(side)).count();
  }

  private List<Integer> bySide(IntFunction<Integer> figure) {
    return IntStream.range(0, match.rules().sides()).mapToObj(figure).toList();
  }

  boolean isComputersTurn() {
    return !match.round().isOver() && match.turn() != PERSON;
  }

  /** Makes the person's move, or throws {@link games.domino.core.IllegalMoveException}. */
  public void play(Move move) {
    match = match.play(PERSON, move);
  }

  /** Makes one move for the computer, so that each can be shown in turn. */
  void playComputer() {
    match = match.play(computers.get(match.turn() - 1).choose(match.view(), generator()));
  }

  /** The person's moves with their chances, best first, worked out from the person's view alone. */
  List<MoveEstimate> hint() {
    checkState(!view().legalMoves().isEmpty(), "it is not your turn");
    return Analysis.of(view(), generator());
  }

  /** The person's choices in the round that has just ended, each judged by what was known then. */
  public Review review() {
    checkState(match.round().isOver(), "the round is not over yet");
    return Review.of(match.round(), PERSON, generator());
  }

  /** After a round, deals the match's next one, or the first of a new game. */
  public void nextRound() {
    if (match.isOver()) {
      earlierGames.add(match);
      startGame(match.rules());
    } else {
      match = match.nextRound();
    }
  }

  /** Takes back the person's last move and the computer's since, as {@link Match#takeBack} does. */
  void undo() {
    match = match.takeBack(PERSON);
  }

  /** Fixed for each moment of a game, so that undo cannot fish for a different reply. */
  private RandomGenerator generator() {
    long game = Seeds.derive(playersSeed, earlierGames.size());
    long round = Seeds.derive(game, match.round().context().round());
    return Seeds.generator(Seeds.derive(round, match.round().moves().size()));
  }
}
