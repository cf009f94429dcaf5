package games.domino.table;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Player;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
  private final List<List<Integer>> earlierRounds = new ArrayList<>();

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

  /** The person's legal moves, with only one of those that would come to the same. */
  public List<Move> distinctMoves() {
    return view().legalMoves().isEmpty() ? List.of() : DistinctMoves.of(match.round());
  }

  public OpeningReason opening() {
    return OpeningReason.of(match);
  }

  public Optional<OpeningReason.Restart> restart() {
    return OpeningReason.Restart.of(match);
  }

  /** What each seat's hand weighs, once the round is over; until then an empty list. */
  public List<Integer> pipsLeft() {
    return view().revealedHands().stream()
        .map(hand -> hand.stream().mapToInt(this::weight).sum())
        .toList();
  }

  private int weight(Tile tile) {
    return tile.pips() == 0 ? match.rules().blank() : tile.pips();
  }

  public SessionScore tally() {
    return earlierGames.plus(match);
  }

  /** What each finished round in the tally did to each side's total, oldest first. */
  public List<List<Integer>> sheet() {
    Stream<List<Integer>> last = match.round().isOver() ? Stream.of(change()) : Stream.empty();
    return Stream.concat(earlierRounds.stream(), last).toList();
  }

  /** Not the outcome's points, which leave out a total that six-love wipes out. */
  private List<Integer> change() {
    List<Integer> before = match.round().context().scores();
    return IntStream.range(0, before.size())
        .mapToObj(side -> match.score(side) - before.get(side))
        .toList();
  }

  /** The factor on the next round's award, between the rounds of a match. */
  public OptionalInt nextMultiplier() {
    return match.round().isOver() && !match.isOver()
        ? OptionalInt.of(dealer.nextRound(match).round().context().multiplier())
        : OptionalInt.empty();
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

  /** The review's choices, without those between moves that would come to the same. */
  public List<ReviewedMove> distinctChoices() {
    return review().choices().stream()
        .filter(choice -> DistinctMoves.of(roundAfter(choice.index())).size() > 1)
        .toList();
  }

  private GameState roundAfter(int moves) {
    GameState state = match.round();
    for (int later = state.moves().size(); later > moves; later--) {
      state = state.previous().orElseThrow();
    }
    return state;
  }

  /** Deals the match's next round, or the first of a new game. */
  public void nextRound() {
    if (!match.round().isOver()) {
      throw new Refusal("the round is not over yet");
    }
    if (match.isOver() && !match.rules().isSingleRound()) {
      earlierRounds.clear();
    } else {
      earlierRounds.add(change());
    }
    if (match.isOver()) {
      earlierGames = tally();
      match = dealer.start(match.rules(), ++game);
      computers = seatComputers();
    } else {
      match = dealer.nextRound(match);
    }
  }

  /** Takes back the person's last move, and the computer's moves since. */
  public void undo() {
    Optional<String> obstacle = whyNotUndo();
    if (obstacle.isPresent()) {
      throw new Refusal(obstacle.get());
    }
    do {
      match = match.previous().orElseThrow();
    } while (match.turn() != PERSON);
  }

  public boolean canUndo() {
    return whyNotUndo().isEmpty();
  }

  /** Undo stops where going on would mean knowing the boneyard's order or another hand. */
  private Optional<String> whyNotUndo() {
    if (match.round().isOver()) {
      return Optional.of("the round is over and the hands are shown, so it cannot be taken back");
    }
    Optional<PlayedMove> last =
        view().history().stream()
            .filter(played -> played.seat() == PERSON)
            .reduce((earlier, later) -> later);
    if (last.isEmpty()) {
      return Optional.of("you have no move to take back in this round");
    }
    return last.get().move().isDraw()
        ? Optional.of("a draw cannot be taken back, because you have seen the tile")
        : Optional.empty();
  }
}
