package games.domino.sim.env;

import com.google.common.primitives.Ints;
import games.domino.core.Arm;
import games.domino.core.End;
import games.domino.core.LayoutRule;
import games.domino.core.Line;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Version 1 of the observation. Trained models depend on every number, so none may change. */
final class ObservationWriter {
  private static final int ABSENT = -1;
  private static final End[] ENDS = End.values();

  private final Rules rules;
  private final LayoutRule layout;
  private final Numbering numbers;
  private final List<ObservationPart> parts = new ArrayList<>();
  private int size;

  // Where each part starts.
  private final int hand;
  private final int unseen;
  private final int played;
  private final int recency;
  private final int arms;
  private final int counts;
  private final int lacks;
  private final int markers;
  private final int openDoubles;
  private final int bare;
  private final int passed;
  private final int drawn;
  private final int handSizes;
  private final int boneyard;
  private final int leader;
  private final int scores;
  private final int round;
  private final int multiplier;

  ObservationWriter(Rules rules, Numbering numbers) {
    this.rules = rules;
    this.numbers = numbers;
    layout = rules.layoutRule();
    hand = add("hand", numbers.tiles);
    unseen = add("unseen", numbers.tiles);
    played = add("played", numbers.seats, numbers.tiles);
    recency = add("recency", numbers.tiles);
    arms = add("arms", numbers.arms, numbers.values);
    counts = rules.fives() || rules.threes() ? add("counts", numbers.arms) : ABSENT;
    lacks = layout == LayoutRule.LINE ? add("lacks", numbers.seats, numbers.values) : ABSENT;
    markers = layout == LayoutRule.TRAINS ? add("markers", numbers.arms) : ABSENT;
    openDoubles = layout == LayoutRule.TRAINS ? add("open_doubles", numbers.arms) : ABSENT;
    bare = layout == LayoutRule.FOOT ? add("bare", numbers.arms) : ABSENT;
    passed = add("passed", numbers.seats);
    drawn = add("drawn", numbers.seats);
    handSizes = add("hand_sizes", numbers.seats);
    boneyard = add("boneyard", 1);
    leader = add("leader", numbers.seats);
    scores = add("scores", rules.sides());
    round = add("round", 1);
    multiplier = add("multiplier", 1);
  }

  private int add(String name, int... shape) {
    ObservationPart part = new ObservationPart(name, size, Ints.asList(shape));
    parts.add(part);
    size += part.size();
    return part.offset();
  }

  List<ObservationPart> parts() {
    return List.copyOf(parts);
  }

  int size() {
    return size;
  }

  /** Overwrites the whole array. The history is the view's own. */
  void write(PlayerView view, MoveLog history, float[] out) {
    Arrays.fill(out, 0);
    int placed = writeHistory(view.seat(), history, out);
    writeTiles(view, placed, out);
    if (layout == LayoutRule.LINE) {
      writeLine(view, history, out);
    } else {
      writeBoard(view, out);
    }
    writeMatch(view, out);
  }

  /** Returns how many tiles were placed. */
  private int writeHistory(int viewer, MoveLog history, float[] out) {
    int placed = 0;
    int seatsMet = 0;
    for (int n = history.size() - 1; n >= 0; n--) {
      Move move = history.move(n);
      int seat = numbers.seat(viewer, history.seat(n));
      if (move.tile().isPresent()) {
        int tile = numbers.tile(move.tile().get());
        out[played + seat * numbers.tiles + tile] = 1;
        out[recency + tile] = 1f / ++placed;
      } else if (move.isDraw()) {
        out[drawn + seat]++;
      } else if ((seatsMet & (1 << seat)) == 0) {
        out[passed + seat] = 1;
      }
      seatsMet |= 1 << seat;
    }
    for (int seat = 0; seat < numbers.seats; seat++) {
      out[drawn + seat] = squashed(out[drawn + seat]);
    }
    return placed;
  }

  private void writeTiles(PlayerView view, int placed, float[] out) {
    mark(view.hand(), hand, out);
    List<Integer> sizes = view.handSizes();
    int accountedFor = placed + view.boneyardSize();
    for (int seat = 0; seat < numbers.seats; seat++) {
      out[handSizes + numbers.seat(view.seat(), seat)] = squashed(sizes.get(seat));
      accountedFor += sizes.get(seat);
    }
    out[boneyard] = squashed(view.boneyardSize());
    // Unless a tile was set aside or laid out beforehand, this is quicker than asking the view.
    if (accountedFor == numbers.tiles) {
      for (int tile = 0; tile < numbers.tiles; tile++) {
        out[unseen + tile] = 1 - out[hand + tile] - Math.signum(out[recency + tile]);
      }
    } else {
      mark(view.unseenTiles(), unseen, out);
    }
  }

  private void mark(List<Tile> tiles, int part, float[] out) {
    for (int n = 0; n < tiles.size(); n++) {
      out[part + numbers.tile(tiles.get(n))] = 1;
    }
  }

  private void writeLine(PlayerView view, MoveLog history, float[] out) {
    Line line = view.line();
    Tile spinner = line.spinner().orElse(null);
    Map<End, Integer> ends = line.ends();
    int[] shown = new int[numbers.arms];
    for (int arm = 0; arm < shown.length; arm++) {
      Integer value = ends.get(ENDS[arm]);
      if (value != null) {
        out[arms + arm * numbers.values + value] = 1;
        shown[arm] = value;
      } else if (spinner != null) {
        // Until the spinner's own arms open, it lies at an end, which shows the same value.
        shown[arm] = spinner.low();
      }
    }
    if (counts != ABSENT) {
      line.counts()
          .forEach(
              (end, pips) -> out[counts + Numbering.arm(end)] = pips / (2f * rules.highestValue()));
    }
    writeLacks(view.seat(), history, shown, spinner, out);
  }

  /** Takes the tiles back one by one, to see what the ends showed whenever a seat was stuck. */
  private void writeLacks(
      int viewer, MoveLog history, int[] shown, @Nullable Tile spinner, float[] out) {
    int open = spinner == null ? 2 : 4;
    int keptADrawnTile = 0;
    for (int n = history.size() - 1; n >= 0; n--) {
      Move move = history.move(n);
      int seat = numbers.seat(viewer, history.seat(n));
      if (move.end().isPresent()) {
        Tile tile = move.tile().orElseThrow();
        int arm = Numbering.arm(move.end().get());
        shown[arm] = tile.otherHalf(shown[arm]);
        open = tile.equals(spinner) ? 2 : open;
      } else if (move.tile().isEmpty() && (keptADrawnTile & (1 << seat)) == 0) {
        for (int arm = 0; arm < open; arm++) {
          out[lacks + seat * numbers.values + shown[arm]] = 1;
        }
        if (n > 0 && history.move(n - 1).isDraw()) {
          keptADrawnTile |= 1 << seat;
        }
      }
    }
  }

  private void writeBoard(PlayerView view, float[] out) {
    for (Arm arm : view.board().arms()) {
      int number = numbers.arm(view.seat(), arm.number());
      out[arms + number * numbers.values + arm.value()] = 1;
      if (arm.hasMarker()) {
        out[markers + number] = 1;
      }
      if (arm.hasOpenDouble()) {
        out[openDoubles + number] = 1;
      }
      if (arm.isBare()) {
        out[bare + number] = 1;
      }
    }
  }

  private void writeMatch(PlayerView view, float[] out) {
    MatchContext context = view.context();
    List<Integer> totals = view.scores();
    for (int n = 0; n < totals.size(); n++) {
      float total = totals.get((view.side() + n) % totals.size());
      out[scores + n] =
          context.target() > 0 ? Math.min(1, total / context.target()) : total / (total + 100);
    }
    out[leader + numbers.seat(view.seat(), view.leader())] = 1;
    out[round] =
        context.rounds() > 0
            ? (float) context.round() / context.rounds()
            : squashed(context.round());
    out[multiplier] = 1 - 1f / context.multiplier();
  }

  /** Below 1 for any count, and finest among the small counts that decide games. */
  private static float squashed(float count) {
    return count / (count + 4);
  }
}
