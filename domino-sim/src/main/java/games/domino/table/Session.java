package games.domino.table;

import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.OpeningReason;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Player;
import games.domino.core.player.Review;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A person in seat 0 and the computer in every other, for game after game. It hands out only the
 * person's view, so a front end has no hidden tile to leak. Not thread-safe.
 */
public final class Session {
  public static final int PERSON = 0;
  public static final String DEFAULT_OPPONENT = "heaviest";

  private final Supplier<Player> opponent;
  private final Dealer dealer;
  private int game;
  private Match match;
  private List<Player> computers;
  private SessionScore earlierGames;

  /** Deals the first round: from the seed if there is one, else from a secure source. */
  public Session(Rules rules, Supplier<Player> opponent, OptionalLong seed) {
    this.opponent = opponent;
    dealer = new Dealer(seed);
    match = dealer.start(rules, game);
    computers = seatComputers();
    earlierGames = SessionScore.empty(rules.sides());
  }

  private List<Player> seatComputers() {
    return Stream.generate(opponent).limit(match.rules().players() - 1L).toList();
  }

  public PlayerView view() {
    return match.view(PERSON);
  }

  public OpeningReason opening() {
    return match.openingReason(PERSON);
  }

  public Optional<OpeningReason.Restart> restart() {
    return match.restart();
  }

  /** What each seat's hand weighs, once the round is over; until then an empty list. */
  public List<Integer> pipsLeft() {
    return view().revealedHands().stream().map(match.rules()::weight).toList();
  }

  public SessionScore tally() {
    return earlierGames.plus(match);
  }

  public boolean isComputersTurn() {
    return !match.round().isOver() && match.turn() != PERSON;
  }

  /** Whether the match, or the single round, has ended. */
  public boolean isGameOver() {
    return match.isOver();
  }

  /** Makes the person's move, or throws {@link games.domino.core.IllegalMoveException}. */
  public void play(Move move) {
    match = match.play(PERSON, move);
  }

  /** Makes one move for the computer, so that a front end can show each in turn. */
  public void playComputer() {
    if (!isComputersTurn()) {
      throw new Refusal("it is not the computer's turn");
    }
    Player player = computers.get(match.turn() - 1);
    match = match.play(player.choose(match.view(), dealer.generatorFor(game, match)));
  }

  /** The person's moves with their chances, best first, worked out from the person's view alone. */
  public List<MoveEstimate> hint() {
    if (view().legalMoves().isEmpty()) {
      throw new Refusal("it is not your turn");
    }
    return Analysis.of(view(), dealer.generatorFor(game, match));
  }

  /** The person's choices in the round that has just ended, each judged by what was known then. */
  public Review review() {
    if (!match.round().isOver()) {
      throw new Refusal("the round is not over yet");
    }
    return Review.of(match.round(), PERSON, dealer.generatorFor(game, match));
  }

  /** Deals the match's next round, or the first of a new game. */
  public void nextRound() {
    if (!match.round().isOver()) {
      throw new Refusal("the round is not over yet");
    }
    if (match.isOver()) {
      earlierGames = tally();
      match = dealer.start(match.rules(), ++game);
      computers = seatComputers();
    } else {
      match = match.nextRound();
    }
  }

  /** Takes back the person's last move, and the computer's moves since. */
  public void undo() {
    try {
      match = match.takeBack(PERSON);
    } catch (IllegalStateException refused) {
      throw new Refusal(String.valueOf(refused.getMessage()));
    }
  }
}
