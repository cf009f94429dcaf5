package games.domino.core.testkit;

import static games.domino.core.testkit.Measure.NONE;
import static games.domino.core.testkit.Measure.doubles;
import static games.domino.core.testkit.Measure.gap;
import static games.domino.core.testkit.Measure.howMany;
import static games.domino.core.testkit.Measure.least;
import static games.domino.core.testkit.Measure.most;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import games.domino.core.Deal;
import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Tile;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** What is measured before a round's first move: the hands, and how the match stands. */
final class DealMeasures {
  private DealMeasures() {}

  static void define(Measure.Sheet sheet) {
    sheet.count("doubles dealt to one hand", w -> most(seats(w), s -> doubles(w.hands.get(s))));
    sheet.count("doubles dealt to all hands", w -> sum(w, Measure::doubles));
    sheet.count("tiles of one suit dealt to one hand", w -> most(seats(w), s -> longestSuit(w, s)));
    sheet.count("suits missing from a dealt hand", w -> most(seats(w), s -> missingSuits(w, s)));
    sheet.count("pips in the heaviest hand dealt", w -> most(seats(w), s -> w.pips[s]));
    sheet.count("pips in the lightest hand dealt", w -> least(seats(w), s -> w.pips[s]));
    sheet.count("pips between the two lightest hands dealt", w -> gap(seats(w), s -> w.pips[s]));
    sheet.count("highest double dealt", w -> extremeDouble(w, 1));
    sheet.count("lowest double dealt", w -> extremeDouble(w, -1));
    sheet.count("pips between the heaviest tiles of two hands", w -> tileGap(w, 1));
    sheet.count("pips between the lightest tiles of two hands", w -> tileGap(w, -1));
    sheet.count("legal first moves", w -> w.start.legalMoves().size());
    sheet.count("pips on the tile that must open", DealMeasures::forcedOpening);
    sheet.count("boneyard tiles above the one set aside", w -> setAside(w, false));
    sheet.label(w -> setAside(w, true));
    sheet.label(w -> w.start.leader());
    sheet.label(w -> sum(w, Measure::doubles) == 0 ? NONE : seatWithMostDoubles(w));

    ofMatch(sheet, "earlier rounds", w -> w.earlierRounds.size());
    ofMatch(sheet, "tied rounds just before", w -> run(w, end -> end.winningSide().isEmpty()));
    ofMatch(sheet, "blocked rounds just before", w -> run(w, e -> e.ending() == Ending.BLOCKED));
    ofMatch(sheet, "rounds just before with the same result", DealMeasures::sameResults);
    ofMatch(sheet, "sides without points at a deal", w -> sidesAtZero(w));
    ofMatch(sheet, "points short of the target at a deal", DealMeasures::shortOfTarget);
    sheet.label(w -> w.earlierRounds.isEmpty() ? NONE : lastReasons(w));
  }

  private static void ofMatch(Measure.Sheet sheet, String name, ToIntFunction<Watcher> reader) {
    sheet.count(name, w -> w.rules.isSingleRound() ? NONE : reader.applyAsInt(w));
  }

  private static int seats(Watcher w) {
    return w.hands.size();
  }

  private static int sum(Watcher w, ToIntFunction<List<Tile>> figure) {
    int sum = 0;
    for (List<Tile> hand : w.hands) {
      sum += figure.applyAsInt(hand);
    }
    return sum;
  }

  private static int seatWithMostDoubles(Watcher w) {
    return most(seats(w), seat -> doubles(w.hands.get(seat)) * seats(w) + seat) % seats(w);
  }

  private static int[] suits(Watcher w, int seat) {
    int[] suits = new int[w.offTable.length];
    for (Tile tile : w.hands.get(seat)) {
      suits[tile.low()]++;
      suits[tile.high()] += tile.isDouble() ? 0 : 1;
    }
    return suits;
  }

  private static int longestSuit(Watcher w, int seat) {
    int[] suits = suits(w, seat);
    return most(suits.length, suit -> suits[suit]);
  }

  private static int missingSuits(Watcher w, int seat) {
    int[] suits = suits(w, seat);
    return howMany(suits.length, suit -> suits[suit] == 0);
  }

  private static int extremeDouble(Watcher w, int sign) {
    int most = most(seats(w), s -> best(w, s, t -> t.isDouble() ? sign * t.low() : NONE));
    return most == NONE ? NONE : sign * most;
  }

  private static int tileGap(Watcher w, int sign) {
    return gap(seats(w), seat -> -best(w, seat, tile -> sign * tile.pips()));
  }

  private static int best(Watcher w, int seat, ToIntFunction<Tile> figure) {
    List<Tile> hand = w.hands.get(seat);
    return most(hand.size(), n -> figure.applyAsInt(hand.get(n)));
  }

  private static int forcedOpening(Watcher w) {
    List<Move> legal = w.start.legalMoves();
    return legal.size() == 1 ? legal.get(0).tile().map(Tile::pips).orElse(NONE) : NONE;
  }

  /** The seat that was dealt the tile which is set aside, or else its place in the boneyard. */
  private static int setAside(Watcher w, boolean seatWanted) {
    if (w.arms == 0 && !w.rules.noBlank()) {
      return NONE;
    }
    Tile aside = w.arms == 0 ? Tile.of(0, 0) : Tile.of(w.shown[0], w.shown[0]);
    Deal deal = w.start.deal();
    int place =
        seatWanted
            ? Iterables.indexOf(deal.hands(), hand -> hand.contains(aside))
            : deal.boneyard().indexOf(aside);
    return place < 0 ? NONE : place;
  }

  private static int run(Watcher w, Predicate<Outcome> test) {
    int run = 0;
    for (GameState round : Lists.reverse(w.earlierRounds)) {
      if (!test.test(round.outcome().orElseThrow())) {
        break;
      }
      run++;
    }
    return run;
  }

  private static Outcome lastOutcome(Watcher w) {
    return Games.last(w.earlierRounds).outcome().orElseThrow();
  }

  private static int sameResults(Watcher w) {
    return run(w, end -> end.winningSide().equals(lastOutcome(w).winningSide()));
  }

  private static int lastReasons(Watcher w) {
    return Measure.reasons(lastOutcome(w).breakdown());
  }

  private static int sidesAtZero(Watcher w) {
    return howMany(w.rules.sides(), side -> w.start.score(side) == 0);
  }

  private static int shortOfTarget(Watcher w) {
    int target = w.start.context().target();
    return target == 0 ? NONE : target - most(w.rules.sides(), w.start::score);
  }
}
