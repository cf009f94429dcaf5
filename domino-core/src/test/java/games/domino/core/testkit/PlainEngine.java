package games.domino.core.testkit;

import static java.util.Comparator.comparing;

import games.domino.core.BlockRule;
import games.domino.core.Deal;
import games.domino.core.DrawRule;
import games.domino.core.OpeningRule;
import games.domino.core.Rules;
import games.domino.core.TieRule;
import games.domino.core.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The rules once more, in the plainest code and with none of the library's. It checks the library
 * under rules that no recorded game has, and with a fault it checks the contract.
 */
final class PlainEngine implements EngineAdapter.Game {
  enum Fault {
    NONE,
    OPENS_WITH_ANY_TILE,
    ONE_MOVE_FOR_EQUAL_ENDS,
    DRAWS_THE_RESERVE,
    PLAYS_ON_AFTER_GOING_OUT,
    HEAVIER_SIDE_WINS_A_BLOCK,
    FIRST_SIDE_WINS_A_TIE,
    PARTNERS_SIDE_BY_SIDE,
    COUNTS_UNSTARTED_ARMS,
    KEEPS_ENDS_BETWEEN_ROUNDS
  }

  private final Rules rules;
  private final Fault fault;
  private final int[] scores;
  private final Map<String, Integer> ends = new HashMap<>();
  private final Map<String, Tile> tips = new HashMap<>();
  private final Set<String> bareSides = new HashSet<>();
  private List<List<Tile>> hands;
  private Deque<Tile> boneyard;
  private List<Tile> openings;
  private Tile spinner;
  private int opener;
  private int turn;
  private int passes;
  private int winner;
  private int multiplier = 1;
  private boolean drew;
  private boolean over;

  private PlainEngine(Rules rules, String deal, Fault fault) {
    this.rules = rules;
    this.fault = fault;
    scores = new int[rules.sides()];
    deal(deal, -1);
  }

  static EngineAdapter with(Fault fault) {
    return (rules, deal) -> new PlainEngine(Rules.parse(rules), deal, fault);
  }

  @Override
  public void nextRound(String deal) {
    multiplier =
        winner < 0 && rules.tieRule() == TieRule.DOUBLE ? Math.min(1024, 2 * multiplier) : 1;
    deal(
        deal,
        switch (rules.leadRule()) {
          case OPENING -> -1;
          case ROTATE -> (opener + 1) % rules.players();
          case WINNER -> winner < 0 ? opener : winner;
        });
  }

  private void deal(String text, int leader) {
    Deal deal = Deal.parse(text);
    hands = deal.hands().stream().<List<Tile>>map(ArrayList::new).toList();
    boneyard = new ArrayDeque<>(deal.boneyard());
    if (fault != Fault.KEEPS_ENDS_BETWEEN_ROUNDS) {
      ends.clear();
    }
    tips.clear();
    bareSides.clear();
    spinner = null;
    over = false;
    opener = Math.max(leader, 0);
    openings = hands.get(opener);
    if (leader < 0 && rules.openingRule() == OpeningRule.HIGHEST) {
      Tile highest =
          hands.stream()
              .flatMap(List::stream)
              .max(comparing(Tile::isDouble).thenComparing(Tile::pips).thenComparing(Tile::high))
              .orElseThrow();
      opener = seats().filter(seat -> hands.get(seat).contains(highest)).findFirst().orElseThrow();
      openings = fault == Fault.OPENS_WITH_ANY_TILE ? hands.get(opener) : List.of(highest);
    }
    turn = opener;
  }

  @Override
  public List<String> legalMoves() {
    if (over) {
      return List.of();
    }
    if (ends.isEmpty()) {
      return openings.stream().map(Tile::toString).toList();
    }
    List<String> moves = new ArrayList<>();
    ends.forEach(
        (end, value) ->
            hands.get(turn).stream()
                .filter(tile -> tile.has(value))
                .forEach(tile -> moves.add(tile + end)));
    if (fault == Fault.ONE_MOVE_FOR_EQUAL_ENDS && ends.get("L").equals(ends.get("R"))) {
      moves.removeIf(move -> move.endsWith("R"));
    }
    boolean mayDraw = hasTilesToDraw() && !(drew && rules.drawRule() == DrawRule.ONE);
    return moves.isEmpty() ? List.of(mayDraw ? "draw" : "pass") : moves;
  }

  @Override
  public void play(String move) {
    drew = move.equals("draw");
    if (drew) {
      hands.get(turn).add(boneyard.remove());
      return;
    }
    if (!move.equals("pass")) {
      passes = 0;
      place(Tile.parse(move.substring(0, 3)), move.substring(3));
    } else if (!hasTilesToDraw() && ++passes == rules.players()) {
      finish(blockWinner(), 1);
    }
    turn = (turn + 1) % rules.players();
  }

  private void place(Tile tile, String end) {
    boolean showsBothEnds = !end.isEmpty() && tile.equals(Tile.of(ends.get("L"), ends.get("R")));
    hands.get(turn).remove(tile);
    List<String> covered = end.isEmpty() ? List.of("L", "R") : List.of(end);
    covered.forEach(each -> tips.put(each, tile));
    ends.putAll(
        end.isEmpty()
            ? Map.of("L", tile.low(), "R", tile.high())
            : Map.of(end, tile.otherHalf(ends.get(end))));
    if (rules.spinner() && spinner == null && tile.isDouble()) {
      spinner = tile;
      bareSides.addAll(covered);
    } else if (bareSides.remove(end) && bareSides.isEmpty()) {
      ends.putAll(Map.of("U", spinner.low(), "D", spinner.low()));
    }
    int count = end.isEmpty() ? tile.pips() : ends.keySet().stream().mapToInt(this::count).sum();
    if (rules.fives() && count % 5 == 0) {
      scores[side(turn)] += count;
    }
    if (rules.target() > 0 && scores[side(turn)] >= rules.target()) {
      over = true;
      winner = turn;
    } else if (hands.get(turn).isEmpty() && fault != Fault.PLAYS_ON_AFTER_GOING_OUT) {
      finish(turn, tile.isDouble() ? (showsBothEnds ? 4 : 2) : (showsBothEnds ? 3 : 1));
    }
  }

  private int count(String end) {
    if (!tips.containsKey(end)) {
      return fault == Fault.COUNTS_UNSTARTED_ARMS ? ends.get(end) : 0;
    }
    return ends.get(end) * (tips.get(end).isDouble() ? 2 : 1);
  }

  private int blockWinner() {
    Function<Integer, Integer> figure =
        seat -> rules.blockRule() == BlockRule.HAND ? pips(seat) : sidePips(side(seat));
    Comparator<Integer> lighter = comparing(figure).thenComparing(this::pips);
    int best =
        seats()
            .boxed()
            .min(fault == Fault.HEAVIER_SIDE_WINS_A_BLOCK ? lighter.reversed() : lighter)
            .orElseThrow();
    boolean tied =
        seats()
            .anyMatch(
                seat -> side(seat) != side(best) && figure.apply(seat).equals(figure.apply(best)));
    return tied ? -1 : best;
  }

  private void finish(int seat, int finishPoints) {
    over = true;
    winner = seat;
    if (seat >= 0) {
      int own = sidePips(side(seat));
      int others = seats().map(this::pips).sum() - own;
      int award =
          switch (rules.awardRule()) {
            case OPPONENTS -> others;
            case DIFFERENCE -> Math.max(0, others - own);
            case ALL -> others + own;
            default -> finishPoints;
          };
      scores[side(seat)] += multiplier * (rules.fives() ? 5 * Math.round(award / 5f) : award);
    }
  }

  @Override
  public int score(int side) {
    return scores[side];
  }

  @Override
  public OptionalInt winningSide() {
    if (winner < 0) {
      return fault == Fault.FIRST_SIDE_WINS_A_TIE ? OptionalInt.of(0) : OptionalInt.empty();
    }
    return OptionalInt.of(side(winner));
  }

  private boolean hasTilesToDraw() {
    return rules.drawRule() != DrawRule.NONE
        && boneyard.size() > (fault == Fault.DRAWS_THE_RESERVE ? 0 : rules.reserve());
  }

  private int side(int seat) {
    return fault == Fault.PARTNERS_SIDE_BY_SIDE ? seat / 2 : seat % (rules.teams() ? 2 : 4);
  }

  private int pips(int seat) {
    return hands.get(seat).stream().mapToInt(Tile::pips).sum();
  }

  private int sidePips(int side) {
    return seats().filter(seat -> side(seat) == side).map(this::pips).sum();
  }

  private IntStream seats() {
    return IntStream.range(0, rules.players());
  }
}
