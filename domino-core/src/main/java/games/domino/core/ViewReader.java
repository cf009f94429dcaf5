package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.scoring.MatchScore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Reads what {@link ViewMaps} writes. A few keys are enough to rebuild the view; every other key
 * must then agree with it.
 */
final class ViewReader {
  /** Keys that maps from earlier releases may lack. */
  private static final ImmutableSet<String> LATER_KEYS =
      ImmutableSet.of("board", "start", "match", "counts", "breakdown", "withheld");

  /**
   * Keys that follow from the others. A map may leave out all of them, which is quicker to read.
   */
  private static final ImmutableSet<String> DERIVED_KEYS =
      ImmutableSet.of(
          "legalMoves",
          "turn",
          "ends",
          "line",
          "handSizes",
          "boneyardSize",
          "scores",
          "outcome",
          "board");

  /** Keys that say something by being left out. Others that a view lacks are ignored. */
  private static final ImmutableSet<String> TELLING_KEYS =
      ImmutableSet.of(
          "outcome",
          "hands",
          "match",
          "line",
          "opening",
          "spinner",
          "center",
          "points",
          "breakdown",
          "winningSide",
          "winningSeat",
          "owner");

  /** One view after another has the same rules, and parsing them is slow. */
  private static volatile Rules lastRules = Rules.draw();

  private final MapEntry root;
  private final Rules rules;

  private ViewReader(Map<?, ?> map) {
    root = MapEntry.root(map);
    rules = root.get("rules").text(ViewReader::rules);
  }

  private static Rules rules(String spec) {
    Rules rules = lastRules;
    if (!rules.toString().equals(spec)) {
      rules = SaveReader.storedRules(spec);
      lastRules = rules;
    }
    return rules;
  }

  static PlayerView ofPlayer(Map<?, ?> map) {
    ViewReader reader = new ViewReader(map);
    int seat = reader.seat(reader.root.get("seat"));
    return reader.checked(new PlayerView(reader.rules, reader.position(seat), seat));
  }

  static SpectatorView ofSpectator(Map<?, ?> map) {
    ViewReader reader = new ViewReader(map);
    if (reader.root.get("hand").isPresent()) {
      throw reader.root.get("hand").refusal("a spectator has none; use PlayerView.fromMap");
    }
    return reader.checked(new SpectatorView(reader.rules, reader.position(Position.NOBODY)));
  }

  private Position position(int viewer) {
    ViewReplay seen = new ViewReplay(start(), viewer);
    for (MapEntry entry : root.get("history").list(item -> item)) {
      if (seat(entry.get("seat")) != seen.turn()) {
        throw entry.get("seat").expected(seen.turn() + ", by 'leader' and the moves before");
      }
      Move move = entry.get("move").text(Move::parse);
      MapEntry draw = entry.get("drawn");
      Tile drawn = draw.isPresent() ? draw.text(Tile::parse) : null;
      entry.blame(() -> seen.add(move, drawn));
    }
    TileSet hand = viewer == Position.NOBODY ? TileSet.EMPTY : hand(root.get("hand"), viewer, seen);
    MapEntry match = root.get("match");
    boolean resigned = match.isPresent() && match.get("resignedSeat").isPresent();
    List<TileSet> shown = seen.isOver() || resigned ? shownHands(seen) : List.of();
    Position position = root.get("history").blame(() -> seen.position(hand, shown));
    if (resigned && rules.variant.match().ending(position) != null) {
      throw match.get("resignedSeat").refusal("the game was over already");
    }
    return resigned ? position.resign(seat(match.get("resignedSeat"))) : position;
  }

  private Start start() {
    MapEntry start = root.get("start");
    int leader = seat(root.get("leader"));
    MatchContext context = new MatchContext(start.isPresent() ? score(start) : oldScore(leader));
    String fault = rules.variant.match().whyImpossible(context.score);
    if (fault != null) {
      throw new IllegalArgumentException(
          "the view's keys 'round', 'target', 'multiplier', 'scores' and 'start' do not fit its 'rules': "
              + fault);
    }
    if (start.isPresent() && start.get("line").isPresent()) {
      List<Move> line = start.get("line").list(move -> move.text(Move::parse));
      List<Integer> sizes = start.get("handSizes").list(rules.players(), size -> size.number(99));
      return start.blame(() -> PositionBuilder.start(rules, context, leader, line, sizes));
    }
    int byMatch = Math.max(context.score.opener(), 0);
    if (Start.openingRule(rules.variant, context.score) == OpeningRule.FREE && leader != byMatch) {
      throw root.get("leader").expected(Integer.toString(byMatch));
    }
    return new Start(rules.variant, context.score, leader, null);
  }

  private MatchScore score(MapEntry start) {
    MapEntry opener = start.get("freeOpener");
    return score(
        start.get("rounds").number(),
        start.get("scores").list(rules.sides(), MapEntry::number),
        opener.isPresent() ? seat(opener) : MatchScore.BY_OPENING_RULE);
  }

  /** Under the rules of 0.1.0, the start follows from the other keys. */
  private MatchScore oldScore(int leader) {
    if (root.get("board").isPresent() || rules.rounds() > 0 || rules.love()) {
      throw root.get("start").expected("a map");
    }
    int[] scores = Ints.toArray(root.get("scores").list(rules.sides(), MapEntry::number));
    if (root.get("outcome").isPresent()) {
      List<Integer> points =
          root.get("outcome").get("points").list(rules.sides(), MapEntry::number);
      Arrays.setAll(scores, side -> scores[side] - points.get(side));
    } else {
      for (MapEntry entry : root.get("history").list(item -> item)) {
        int points = entry.get("points").isPresent() ? entry.get("points").number(100_000) : 0;
        scores[rules.sideOf(seat(entry.get("seat")))] -= points;
      }
    }
    boolean byLead = root.get("round").number() > 0 && rules.leadRule() != LeadRule.OPENING;
    return score(0, Ints.asList(scores), byLead ? leader : MatchScore.BY_OPENING_RULE);
  }

  private MatchScore score(int rounds, List<Integer> scores, int opener) {
    return new MatchScore(
        root.get("round").number(),
        root.get("target").number(),
        rounds,
        ImmutableList.copyOf(scores),
        opener,
        root.get("multiplier").number());
  }

  private List<TileSet> shownHands(ViewReplay seen) {
    List<MapEntry> hands = root.get("hands").list(rules.players(), entry -> entry);
    List<TileSet> shown = new ArrayList<>();
    TileSet all = TileSet.EMPTY;
    for (MapEntry entry : hands) {
      TileSet hand = hand(entry, shown.size(), seen);
      if (!all.and(hand).isEmpty()) {
        throw entry.refusal("another seat holds " + new TileList(all.and(hand)));
      }
      all = all.or(hand);
      shown.add(hand);
    }
    return shown;
  }

  private static TileSet hand(MapEntry entry, int seat, ViewReplay seen) {
    List<Tile> tiles = entry.list(tile -> tile.text(Tile::parse));
    return entry.blame(() -> seen.hand(seat, tiles));
  }

  private int seat(MapEntry entry) {
    return entry.number(rules.players() - 1);
  }

  private <V extends TableView> V checked(V view) {
    if (DERIVED_KEYS.stream().noneMatch(key -> root.get(key).isPresent())) {
      return view;
    }
    compareMap(view.toMap(), root);
    if (root.get("ends").map().size() != Long.bitCount(view.position.layout().places())) {
      throw root.get("ends").refusal("it has an end that is not open");
    }
    return view;
  }

  private static void compare(Object rebuilt, MapEntry given) {
    if (rebuilt instanceof Map<?, ?> map) {
      compareMap(map, given);
    } else if (rebuilt instanceof List<?> list) {
      int n = 0;
      for (Object item : given.items(list.size())) {
        compare(list.get(n), new MapEntry(given, n++, item));
      }
    } else if (rebuilt instanceof Integer number
        ? !(given.value() instanceof Number other && other.doubleValue() == number)
        : !rebuilt.equals(given.value())) {
      throw given.expected(rebuilt + ", by the other keys");
    }
  }

  private static void compareMap(Map<?, ?> rebuilt, MapEntry given) {
    int unread = given.map().size();
    for (Map.Entry<?, ?> each : rebuilt.entrySet()) {
      MapEntry entry = given.get(each.getKey());
      unread -= entry.isPresent() ? 1 : 0;
      // Equal rules can be spelled in several ways.
      if (entry.isPresent() ? !entry.key().equals("rules") : !LATER_KEYS.contains(entry.key())) {
        compare(each.getValue(), entry);
      }
    }
    for (String key : unread == 0 ? List.<String>of() : TELLING_KEYS) {
      if (given.get(key).isPresent() && !rebuilt.containsKey(key)) {
        throw given.get(key).refusal("by the other keys it should be left out");
      }
    }
  }
}
