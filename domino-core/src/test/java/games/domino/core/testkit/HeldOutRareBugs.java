package games.domino.core.testkit;

import static games.domino.core.testkit.RareBug.atDeal;
import static games.domino.core.testkit.RareBug.atEnd;
import static games.domino.core.testkit.RareBug.hands;
import static games.domino.core.testkit.RareBug.inPlay;
import static games.domino.core.testkit.RareBug.isBlocked;
import static games.domino.core.testkit.RareBug.isTied;
import static games.domino.core.testkit.RareBug.onTurn;
import static games.domino.core.testkit.RareBug.outcome;
import static games.domino.core.testkit.RareBug.pips;
import static games.domino.core.testkit.RareBug.run;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import games.domino.core.ScoreReason;
import games.domino.core.Tile;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Bugs that the search was not tuned against. */
final class HeldOutRareBugs {
  static final ImmutableList<RareBug> ALL =
      ImmutableList.of(
          atDeal(
              "takes 0-0 for no double when one hand also holds 5-6 and 4-6",
              "draw",
              m ->
                  m.round().legalMoves().equals(List.of(Move.parse("0-0")))
                      && onTurn(m).containsAll(List.of(Tile.of(5, 6), Tile.of(4, 6))),
              a -> a.withLegal(List.of(Move.parse("5-6")))),
          inPlay(
              "lists at most eleven moves",
              "draw",
              m -> m.round().legalMoves().size() > 11,
              a -> a.withLegal(a.legal().subList(0, 11))),
          inPlay(
              "ends the round when a seat passes for the sixth time running",
              "block",
              m -> endsWithPassesOfOneSeat(m, 6),
              a -> a.withLegal(List.of())),
          atEnd(
              "gives a tie of more than 35 pips each to the opener",
              "draw",
              m -> isTied(m) && pips(m, 0) > 35,
              a -> a.wonBy(OptionalInt.of(a.match().round().leader()))),
          inPlay(
              "draws from the reserve for a seat that had one tile, after ten draws",
              "draw:players=3,reserve=2",
              m ->
                  run(m, Move::isDraw) >= 10
                      && onTurn(m).size() == run(m, Move::isDraw) + 1
                      && m.round().legalMoves().contains(Move.pass()),
              a -> a.withLegal(List.of(Move.draw()))),
          atEnd(
              "takes a seat that never placed a tile for absent",
              "partnership:target=0",
              m ->
                  isBlocked(m)
                      && !isTied(m)
                      && hands(m).stream().anyMatch(hand -> hand.size() == 7),
              a -> a.plus(-1)),
          atEnd(
              "scores no count above 30",
              "all-fives:target=0",
              m -> m.round().history().stream().anyMatch(played -> played.points() > 30),
              a -> a.plus(-35)),
          atEnd(
              "gives a match that capicua wins by exactly 100 to 0 in one round to nobody",
              "dominican:target=100",
              m ->
                  m.isOver()
                      && m.rounds().size() == 1
                      && m.view().scores().contains(100)
                      && m.view().scores().contains(0)
                      && outcome(m).breakdown().stream()
                          .anyMatch(item -> item.reason() == ScoreReason.CAPICUA),
              a -> a.wonBy(OptionalInt.empty())),
          atEnd(
              "leaves a lead of five standing when six-love follows a tie",
              "jamaican:rounds=8",
              m ->
                  m.round().context().multiplier() > 1
                      && m.round().context().scores().contains(5)
                      && m.view().scores().equals(List.of(0, 0)),
              a -> a.plus(0, 5)),
          atEnd(
              "charges a loser when all three hold one pip less than the entry",
              "kozel:teams=false,hand=7,rounds=1",
              m -> !isTied(m) && losersWith(m, 12) == 3,
              a -> a.plus((outcome(a.match()).winningSide().getAsInt() + 1) % 4, 12)),
          inPlay(
              "ends the round when the fourteenth arm is bare and the mover has one tile",
              "chicken-foot:set=6,hand=5,rounds=1",
              m ->
                  onTurn(m).size() == 1
                      && m.round().playCount() > 20
                      && m.round().board().arms().stream()
                          .anyMatch(arm -> arm.isBare() && arm.number() == 13),
              a -> a.withLegal(List.of())),
          inPlay(
              "ends the round at once when a seat goes out in its first turn",
              "mexican-train:set=9,hand=9,rounds=1",
              m ->
                  hands(m).stream().anyMatch(List::isEmpty)
                      && m.round().drawCount() == 0
                      && m.round().playCount() == 9,
              a -> a.withLegal(List.of())));

  private HeldOutRareBugs() {}

  private static boolean endsWithPassesOfOneSeat(Match match, int passes) {
    List<PlayedMove> own =
        Lists.reverse(match.round().history()).stream()
            .filter(played -> played.seat() != match.turn())
            .toList();
    return own.stream().takeWhile(played -> played.move().isPass()).count() == passes;
  }

  private static long losersWith(Match match, int weight) {
    return IntStream.range(0, match.rules().players())
        .filter(seat -> seat != outcome(match).winningSeat().getAsInt())
        .filter(seat -> pips(match, seat) == weight)
        .count();
  }
}
