package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a view from what someone at a real table has noted. See {@link PlayerView#onTurn}. */
final class MoveNotes {
  private static final String OWN_DRAW = "draw:";

  private record Note(Move move, @Nullable Tile drawn) {
    static Note parse(String word) {
      return Ascii.toLowerCase(word).startsWith(OWN_DRAW)
          ? new Note(Move.draw(), Tile.parse(word.substring(OWN_DRAW.length())))
          : new Note(Move.parse(word), null);
    }
  }

  private MoveNotes() {}

  static PlayerView view(
      Rules rules, MatchContext context, int seat, Collection<Tile> hand, String moves) {
    rules.checkSeat(seat);
    MatchScore score = context.scoreUnder(rules);
    List<Note> notes = Words.in(moves).map(Note::parse).toList();
    Start start = new Start(rules.variant, score, opener(rules, score, seat, notes), null);
    ViewReplay seen = new ViewReplay(start, seat);
    List<Tile> tiles = new ArrayList<>(hand);
    for (int n = 0; n < notes.size(); n++) {
      Note note = notes.get(n);
      if (seen.turn() == seat) {
        note.move().tile().ifPresent(tiles::remove);
      }
      if (note.drawn() != null && !tiles.contains(note.drawn())) {
        tiles.add(note.drawn());
      }
      try {
        seen.add(note.move(), note.drawn());
      } catch (IllegalArgumentException e) {
        String hint =
            note.move().isDraw() ? "; write your own draws as draw:3-5, others' as draw" : "";
        throw new IllegalArgumentException("move " + (n + 1) + ": " + e.getMessage() + hint, e);
      }
    }
    checkArgument(!seen.isOver(), "the round is over after these moves");
    checkArgument(
        seen.turn() == seat,
        "seat %s moves first, so after these moves it is seat %s's turn, not seat %s's; are all draws and passes written?",
        start.opener(),
        seen.turn(),
        seat);
    return new PlayerView(rules, seen.position(seen.hand(seat, tiles), List.of()), seat);
  }

  /** If the deal decides who opens, it was the seat from which the turn comes round to this one. */
  private static int opener(Rules rules, MatchScore score, int seat, List<Note> notes) {
    if (Start.openingRule(rules.variant, score) == OpeningRule.FREE) {
      return Math.max(score.opener(), 0);
    }
    long turns = notes.stream().filter(note -> !note.move().isDraw()).count();
    return Math.floorMod(seat - turns, rules.players());
  }
}
