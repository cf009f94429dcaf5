package games.domino.core.internal.round;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.OpeningRule;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.FootLayout;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.scoring.MatchScore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What everyone knows before a round's first move.
 *
 * @param opener the seat that moves first
 * @param arrangement null if the round was dealt
 */
@Immutable
public record Start(
    Variant variant, MatchScore score, int opener, @Nullable Arrangement arrangement) {
  /**
   * What is public about a position that was laid out and not dealt.
   *
   * @param placements moves that build the line, the opening first
   * @param handSizes by seat
   */
  @Immutable
  public record Arrangement(ImmutableList<Integer> placements, ImmutableList<Integer> handSizes) {}

  /** How a dealt round opens: by the rules' option, unless the match or an engine decides. */
  public static OpeningRule openingRule(Variant variant, MatchScore score) {
    return variant.isLine() && score.opener() == MatchScore.BY_OPENING_RULE
        ? variant.openingRule()
        : OpeningRule.FREE;
  }

  /** The rule in force in this round; free if no tile is forced on the opener. */
  public OpeningRule openingRule() {
    return arrangement == null ? openingRule(variant, score) : OpeningRule.FREE;
  }

  /** The engine, the double blank that takes no part, or {@link Tiles#NONE}. */
  public int setAside() {
    return variant.setAside(score.round());
  }

  /** The placements that lie on the table already. */
  public List<Integer> laid() {
    return arrangement == null ? ImmutableList.of() : arrangement.placements();
  }

  /** The tiles in the hands and the boneyard. */
  public TileSet tiles() {
    TileSet tiles =
        setAside() == Tiles.NONE ? variant.tiles() : variant.tiles().without(setAside());
    for (int placement : laid()) {
      tiles = tiles.without(Moves.tile(placement));
    }
    return tiles;
  }

  public int handSize(int seat) {
    return arrangement == null ? variant.handSize() : arrangement.handSizes().get(seat);
  }

  public int boneyardSize() {
    int size = tiles().size();
    for (int seat = 0; seat < variant.players(); seat++) {
      size -= handSize(seat);
    }
    return size;
  }

  public int drawable() {
    return variant.drawable(boneyardSize());
  }

  /** How many doubles no hand can have started with, or 0 if nothing limits them. */
  public int redeal() {
    return arrangement == null ? variant.redeal() : 0;
  }

  public Layout layout() {
    return switch (variant.layoutRule()) {
      case LINE -> new LineLayout(ends(), variant.spinner());
      case FOOT -> FootLayout.around(Tiles.low(setAside()), variant.get(Option.TOES));
      case TRAINS ->
          TrainLayout.around(
              Tiles.low(setAside()),
              variant.players(),
              variant.get(Option.SET),
              variant.get(Option.CHAIN));
    };
  }

  /** The {@link Ends} of a line. */
  public int ends() {
    int ends = Ends.EMPTY;
    for (int n = 0; arrangement != null && n < laid().size(); n++) {
      ends = Ends.after(ends, laid().get(n), variant.spinner());
    }
    return ends;
  }
}
