package games.domino.core;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Sets up small games from just the tiles that matter. */
public final class Tables {
  private Tables() {}

  /**
   * A round after some moves. The tiles are the hands, whose size overrides the spec's, and then
   * perhaps the top of the boneyard. The rest of the set follows in order.
   */
  public static GameState round(String spec, String tiles, String moves) {
    Rules rules = rules(spec, tiles);
    return GameState.of(rules, deal(rules, tiles)).playAll(Move.parseAll(moves));
  }

  /** A match after some moves of its first round, dealt as for {@link #round}. */
  public static Match match(String spec, String tiles, String moves) {
    Rules rules = rules(spec, tiles);
    return play(Match.of(rules, deal(rules, tiles)), moves);
  }

  /** A match after some moves of its next round, dealt as for {@link #round}. */
  public static Match next(Match match, String tiles, String moves) {
    return play(match.nextRound(deal(match.rules(), tiles)), moves);
  }

  /** An arranged position with these hands, and the rest of the set as its boneyard. */
  public static PositionBuilder arranged(String spec, String line, String hands) {
    PositionBuilder builder = GameState.arrange(Rules.parse(spec)).line(Move.parseAll(line));
    for (int seat = 0; seat < parts(hands).size(); seat++) {
      builder.hand(seat, parts(hands).get(seat));
    }
    return builder;
  }

  /** Moves that a seat might send, most of them illegal: a few tiles, held or not, anywhere. */
  public static List<Move> attempts(GameState state, int seat) {
    List<Move> moves = new ArrayList<>(List.of(Move.draw(), Move.pass()));
    PlayerView view = state.view(seat);
    for (Tile tile :
        Iterables.concat(Iterables.limit(view.hand(), 3), Iterables.limit(view.unseenTiles(), 2))) {
      moves.addAll(List.of(Move.open(tile), Move.place(tile, End.UP), Move.place(tile, 29)));
      view.board().arms().forEach(arm -> moves.add(arm.move(tile)));
    }
    return moves;
  }

  public static Match play(Match match, String moves) {
    for (Move move : Move.parseAll(moves)) {
      match = match.play(move);
    }
    return match;
  }

  public static Match finishRound(Match match) {
    return finishRound(match, Players.heaviestTile(), Seeds.generator(0));
  }

  public static Match finishRound(Match match, Player player, RandomGenerator random) {
    while (!match.round().isOver()) {
      match = match.play(player.choose(match.view(), random));
    }
    return match;
  }

  public static List<Tile> tiles(String text) {
    return Splitter.on(' ').omitEmptyStrings().splitToStream(text).map(Tile::parse).toList();
  }

  /** The items separated by spaces, as notation has them. */
  public static String words(Iterable<?> items) {
    return Joiner.on(' ').join(items);
  }

  public static String legal(GameState state) {
    return words(state.legalMoves());
  }

  public static Outcome outcome(String spec, String tiles, String moves) {
    return round(spec, tiles, moves).outcome().orElseThrow();
  }

  private static Rules rules(String spec, String tiles) {
    return Rules.parse(spec).toBuilder().handSize(parts(tiles).get(0).size()).build();
  }

  private static Deal deal(Rules rules, String tiles) {
    List<List<Tile>> parts = parts(tiles);
    List<Tile> boneyard = new ArrayList<>();
    parts.subList(rules.players(), parts.size()).forEach(boneyard::addAll);
    List<Tile> rest = new ArrayList<>(rules.tiles());
    parts.forEach(rest::removeAll);
    boneyard.addAll(rest);
    return Deal.of(parts.subList(0, rules.players()), boneyard);
  }

  private static List<List<Tile>> parts(String tiles) {
    return Splitter.on('/').splitToStream(tiles).map(Tables::tiles).toList();
  }
}
