package games.domino.core.testkit;

import static games.domino.core.testkit.RareBug.atDeal;
import static games.domino.core.testkit.RareBug.atEnd;
import static games.domino.core.testkit.RareBug.doubles;
import static games.domino.core.testkit.RareBug.hands;
import static games.domino.core.testkit.RareBug.inPlay;
import static games.domino.core.testkit.RareBug.isTied;
import static games.domino.core.testkit.RareBug.lastTile;
import static games.domino.core.testkit.RareBug.onTurn;
import static games.domino.core.testkit.RareBug.outcome;
import static games.domino.core.testkit.RareBug.pips;
import static games.domino.core.testkit.RareBug.run;
import static java.util.Comparator.comparing;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import games.domino.core.Arm;
import games.domino.core.End;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Tile;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The bugs against which the search was tuned. */
final class KnownRareBugs {
  static final ImmutableList<RareBug> ALL =
      ImmutableList.of(
          atDeal(
              "opens with the lower half of two equally heavy tiles",
              "draw",
              m -> doubles(dealt(m)) == 0 && rivalOpenings(m).size() > 1,
              a -> a.withLegal(List.of(Move.open(Iterables.getLast(rivalOpenings(a.match())))))),
          atDeal(
              "deals again for six doubles",
              "draw",
              m -> hands(m).stream().anyMatch(hand -> doubles(hand) >= 6),
              a -> a.withLegal(List.of())),
          inPlay(
              "has room for only nineteen tiles in a hand",
              "draw",
              m -> onTurn(m).size() == 19,
              a -> a.without(Move::isDraw)),
          inPlay(
              "stops after thirteen draws in a row",
              "draw",
              m -> m.round().drawCount() == 13 && run(m, Move::isDraw) == 13,
              a -> a.without(Move::isDraw)),
          atEnd(
              "takes a win of no points with the boneyard's last tile for a tie",
              "draw",
              m ->
                  !isTied(m)
                      && outcome(m).award() == 0
                      && m.round().boneyard().isEmpty()
                      && drewLastTile(m),
              a -> a.wonBy(OptionalInt.empty())),
          atEnd(
              "keeps an award in seven bits",
              "draw",
              m -> outcome(m).award() > 127,
              a -> a.plus(-128)),
          atEnd(
              "breaks a tie for a hand with three tiles fewer",
              "block",
              m -> isTied(m) && hands(m).get(0).size() + 3 <= hands(m).get(1).size(),
              a -> a.wonBy(OptionalInt.of(0))),
          atEnd(
              "sees no tie among three hands",
              "block:players=4,hand=7",
              m -> isTied(m) && lightestHands(m) >= 3,
              a -> a.wonBy(OptionalInt.of(0))),
          inPlay(
              "loses an end for the last tile when all four show one suit",
              "all-fives:target=0",
              m ->
                  m.round().line().ends().size() == 4
                      && endSuits(m) == 1
                      && armsStarted(m) == 4
                      && onTurn(m).size() == 1,
              a -> a.without(move -> move.end().equals(Optional.of(End.DOWN)))),
          atEnd(
              "doubles only twice for ties in a row",
              "pernambucano",
              m -> m.round().context().multiplier() == 8,
              a -> a.plus(-outcome(a.match()).award() / 2)),
          atEnd(
              "gives a match that is tied on the target to the first side",
              "block:players=3,award=own,target=50",
              m ->
                  m.isOver()
                      && m.view().scores().stream().allMatch(total -> total >= 50)
                      && m.winningSide().isEmpty()
                      && m.view().scores().contains(50),
              a -> a.wonBy(OptionalInt.of(0))),
          inPlay(
              "forgets the oldest of three open doubles",
              "mexican-train:set=6,hand=5,rounds=1",
              m -> m.round().board().arms().stream().filter(Arm::hasOpenDouble).count() >= 3,
              a -> a.without(move -> move.tile().isPresent())));

  private KnownRareBugs() {}

  private static List<Tile> dealt(Match match) {
    return hands(match).stream().flatMap(List::stream).toList();
  }

  /** The heaviest tiles that were dealt, the highest half first. */
  private static List<Tile> rivalOpenings(Match match) {
    int most = dealt(match).stream().mapToInt(Tile::pips).max().orElseThrow();
    return dealt(match).stream()
        .filter(tile -> tile.pips() == most)
        .sorted(comparing(Tile::low))
        .toList();
  }

  private static long lightestHands(Match match) {
    int least = IntStream.range(0, 4).map(seat -> pips(match, seat)).min().orElseThrow();
    return IntStream.range(0, 4).filter(seat -> pips(match, seat) == least).count();
  }

  private static boolean drewLastTile(Match match) {
    return lastTile(match).equals(Optional.of(Iterables.getLast(match.round().deal().boneyard())));
  }

  private static long endSuits(Match match) {
    return match.round().line().ends().values().stream().distinct().count();
  }

  private static long armsStarted(Match match) {
    return match.round().board().arms().stream().filter(arm -> !arm.tiles().isEmpty()).count();
  }
}
