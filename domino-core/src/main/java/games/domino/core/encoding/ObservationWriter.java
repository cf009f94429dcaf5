package games.domino.core.encoding;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import games.domino.core.Arm;
import games.domino.core.End;
import games.domino.core.LayoutRule;
import games.domino.core.MatchContext;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.SeenMove;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Version 1 of the observation. Trained models depend on every number, so none may change. */
final class ObservationWriter {
  private static final int ABSENT = -1;
  private static final List<End> ARMS = List.of(End.LEFT, End.RIGHT, End.UP, End.DOWN);

  private final Rules rules;
  private final LayoutRule layout;
  private final Numbering numbers;
  private final List<ObservationPart> parts = new ArrayList<>();
  private final Offsets at;
  private int size;

  /** Where each part starts. They follow each other in the order of these fields. */
  private final class Offsets {
    final int hand = add("hand", numbers.tiles);
    final int unseen = add("unseen", numbers.tiles);
    final int played = add("played", numbers.seats, numbers.tiles);
    final int recency = add("recency", numbers.tiles);
    final int arms = add("arms", numbers.arms, numbers.values);
    final int counts = rules.fives() || rules.threes() ? add("counts", numbers.arms) : ABSENT;
    final int lacks =
        layout == LayoutRule.LINE ? add("lacks", numbers.seats, numbers.values) : ABSENT;
    final int markers = layout == LayoutRule.TRAINS ? add("markers", numbers.arms) : ABSENT;
    final int openDoubles =
        layout == LayoutRule.TRAINS ? add("open_doubles", numbers.arms) : ABSENT;
    final int bare = layout == LayoutRule.FOOT ? add("bare", numbers.arms) : ABSENT;
    final int passed = add("passed", numbers.seats);
    final int drawn = add("drawn", numbers.seats);
    final int handSizes = add("hand_sizes", numbers.seats);
    final int boneyard = add("boneyard", 1);
    final int leader = add("leader", numbers.seats);
    final int scores = add("scores", rules.sides());
    final int round = add("round", 1);
    final int multiplier = add("multiplier", 1);
  }

  ObservationWriter(Rules rules, Numbering numbers) {
    this.rules = rules;
    this.numbers = numbers;
    layout = rules.layoutRule();
    at = new Offsets();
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

  void write(PlayerView view, float[] out) {
    Arrays.fill(out, 0);
    Observation seen = Access.get().observation(view);
    List<SeenMove> newestFirst = Lists.reverse(seen.history());
    mark(seen.hand(), at.hand, out);
    mark(seen.start().tiles().minus(seen.hand()), at.unseen, out);
    writeHistory(view.seat(), newestFirst, out);
    for (int seat = 0; seat < numbers.seats; seat++) {
      out[at.handSizes + numbers.seat(view.seat(), seat)] = squashed(seen.handSize(seat));
    }
    out[at.boneyard] = squashed(view.boneyardSize());
    if (layout == LayoutRule.LINE) {
      writeLine(view, seen, newestFirst, out);
    } else {
      writeBoard(view, out);
    }
    writeMatch(view, out);
  }

  private void mark(TileSet tiles, int part, float[] out) {
    for (long rest = tiles.packed(); rest != 0; rest &= rest - 1) {
      out[part + numbers.tile(Tiles.first(rest))] = 1;
    }
    for (long rest = tiles.wide(); rest != 0; rest &= rest - 1) {
      out[part + numbers.tile(Long.SIZE + Tiles.first(rest))] = 1;
    }
  }

  private void writeHistory(int viewer, List<SeenMove> newestFirst, float[] out) {
    int placed = 0;
    int seatsMet = 0;
    for (SeenMove step : newestFirst) {
      int move = step.move();
      int seat = numbers.seat(viewer, step.seat());
      if (Moves.placesTile(move)) {
        int tile = numbers.tile(Moves.tile(move));
        out[at.unseen + tile] = 0;
        out[at.played + seat * numbers.tiles + tile] = 1;
        out[at.recency + tile] = 1f / ++placed;
      } else if (move == Moves.DRAW) {
        out[at.drawn + seat]++;
      } else if ((seatsMet & (1 << seat)) == 0) {
        out[at.passed + seat] = 1;
      }
      seatsMet |= 1 << seat;
    }
    for (int seat = 0; seat < numbers.seats; seat++) {
      out[at.drawn + seat] = squashed(out[at.drawn + seat]);
    }
  }

  private void writeLine(
      PlayerView view, Observation seen, List<SeenMove> newestFirst, float[] out) {
    int spinner = view.line().spinner().map(Tile::low).orElse(ABSENT);
    int[] shown = new int[numbers.arms];
    for (int arm = 0; arm < shown.length; arm++) {
      if (seen.layout().isPlayable(view.turn(), arm)) {
        shown[arm] = seen.layout().value(arm);
        out[at.arms + arm * numbers.values + shown[arm]] = 1;
      } else if (spinner != ABSENT) {
        // Until the spinner's own arms open, it lies at an end, which shows the same value.
        shown[arm] = spinner;
      }
    }
    if (at.counts != ABSENT) {
      float most = 2 * rules.highestValue();
      view.line().counts().forEach((end, pips) -> out[at.counts + ARMS.indexOf(end)] = pips / most);
    }
    writeLacks(view.seat(), newestFirst, shown, spinner, out);
  }

  /** Takes the tiles back one by one, to see what the ends showed whenever a seat was stuck. */
  private void writeLacks(
      int viewer, List<SeenMove> newestFirst, int[] shown, int spinner, float[] out) {
    int open = spinner == ABSENT ? 2 : 4;
    int keptADrawnTile = 0;
    for (int n = 0; n < newestFirst.size(); n++) {
      int move = newestFirst.get(n).move();
      int seat = numbers.seat(viewer, newestFirst.get(n).seat());
      if (Moves.place(move) < Moves.ENDS) {
        int tile = Moves.tile(move);
        shown[Moves.place(move)] = Tiles.pips(tile) - shown[Moves.place(move)];
        open = Tiles.isDouble(tile) && Tiles.low(tile) == spinner ? 2 : open;
      } else if (!Moves.placesTile(move) && (keptADrawnTile & (1 << seat)) == 0) {
        for (int arm = 0; arm < open; arm++) {
          out[at.lacks + seat * numbers.values + shown[arm]] = 1;
        }
        if (n + 1 < newestFirst.size() && newestFirst.get(n + 1).move() == Moves.DRAW) {
          keptADrawnTile |= 1 << seat;
        }
      }
    }
  }

  private void writeBoard(PlayerView view, float[] out) {
    for (Arm arm : view.board().arms()) {
      int number = numbers.arm(view.seat(), arm.number());
      out[at.arms + number * numbers.values + arm.value()] = 1;
      if (arm.hasMarker()) {
        out[at.markers + number] = 1;
      }
      if (arm.hasOpenDouble()) {
        out[at.openDoubles + number] = 1;
      }
      if (arm.isBare()) {
        out[at.bare + number] = 1;
      }
    }
  }

  private void writeMatch(PlayerView view, float[] out) {
    MatchContext context = view.context();
    List<Integer> totals = view.scores();
    for (int n = 0; n < totals.size(); n++) {
      float total = totals.get((view.side() + n) % totals.size());
      out[at.scores + n] =
          context.target() > 0 ? Math.min(1, total / context.target()) : total / (total + 100);
    }
    out[at.leader + numbers.seat(view.seat(), view.leader())] = 1;
    out[at.round] =
        context.rounds() > 0
            ? (float) context.round() / context.rounds()
            : squashed(context.round());
    out[at.multiplier] = 1 - 1f / context.multiplier();
  }

  /** Below 1 for any count, and finest among the small counts that decide games. */
  private static float squashed(float count) {
    return count / (count + 4);
  }
}
