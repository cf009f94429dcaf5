package games.domino.core.internal.round;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.DrawRule;
import games.domino.core.OpeningRule;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.scoring.MatchScore;

/** All that stays the same throughout a round: its public {@link Start}, and the hidden deal. */
@Immutable
public final class Setup {
  private final Start start;
  private final MatchScore score;
  private final Dealt named;
  private final Dealt dealt;
  private final int openingTile;

  // What every move reads, a step nearer to it.
  private final Variant variant;
  private final int drawable;
  final int tilesDealt;
  final int players;
  final boolean spinner;
  final boolean scoresInPlay;
  final boolean mayStopAtTarget;
  private final boolean drawsOnce;
  final long packedOpeningTiles;

  private Setup(Start start, MatchScore score, Dealt named, Dealt dealt, int openingTile) {
    this.start = start;
    this.score = score;
    this.named = named;
    this.dealt = dealt;
    this.openingTile = openingTile;
    variant = start.variant();
    drawable = variant.drawable(dealt.boneyardSize());
    tilesDealt = dealt.hands().all().size();
    players = variant.players();
    spinner = variant.spinner();
    scoresInPlay = variant.scoring().scoresInPlay();
    mayStopAtTarget = variant.mayStopAtTarget();
    drawsOnce = variant.drawRule() == DrawRule.ONE;
    packedOpeningTiles =
        openingTile == Tiles.NONE
            ? dealt.hands().get(start.opener()).packed()
            : Tiles.bit(openingTile);
  }

  /** Takes a deal of the whole set, sets any tile aside, and works out who opens. */
  public static Setup of(Variant variant, MatchScore score, Dealt named) {
    int aside = variant.setAside(score.round());
    Dealt dealt = aside == Tiles.NONE ? named : named.without(aside);
    int tile = openingTile(Start.openingRule(variant, score), dealt);
    int opener = tile == Tiles.NONE ? Math.max(score.opener(), 0) : dealt.hands().holderOf(tile);
    return new Setup(new Start(variant, score, opener, null), score, named, dealt, tile);
  }

  /** Takes a place for each of {@link Start#tiles}, which must agree with the start. */
  public static Setup of(Start start, Dealt dealt) {
    boolean namesAside = start.arrangement() == null && start.setAside() != Tiles.NONE;
    Dealt named = namesAside ? dealt.with(start.setAside()) : dealt;
    return new Setup(start, start.score(), named, dealt, openingTile(start.openingRule(), dealt));
  }

  private static int openingTile(OpeningRule rule, Dealt dealt) {
    return rule == OpeningRule.FREE ? Tiles.NONE : Openings.first(rule, dealt.hands().all());
  }

  /** The position before the first move, of the kind that the rules call for. */
  public Position position() {
    boolean packed = variant.isPacked() && variant.house() == null;
    return packed ? PackedPosition.first(this) : GeneralPosition.first(this);
  }

  /** The same round, with no target to end it early or to cap its points. Views still show one. */
  public Setup withoutTarget() {
    return new Setup(start, score.withoutTarget(), named, dealt, openingTile);
  }

  public Start start() {
    return start;
  }

  public Variant variant() {
    return variant;
  }

  public MatchScore score() {
    return score;
  }

  /** Whether a side's points in play end the match at once. */
  boolean stopsAt(int side, int points) {
    return mayStopAtTarget && score.reachesTarget(side, points);
  }

  /** Whether the hands mean nothing, as in {@link GeneralPosition#blind}. */
  boolean isBlind() {
    return dealt.hands().get(0).equals(dealt.hands().get(1));
  }

  public int opener() {
    return start.opener();
  }

  /** The deal as it was given and is saved, with any tile that was then set aside. */
  public Dealt named() {
    return named;
  }

  /** The hands and the boneyard that play begins with. */
  public Dealt dealt() {
    return dealt;
  }

  /** How many tiles may be drawn in the round. */
  public int drawable() {
    return drawable;
  }

  /**
   * Whether a seat whose tiles do not fit draws, after so many draws in the round and this move.
   */
  boolean mayDraw(int drawn, int lastMove) {
    return drawn < drawable && !(drawsOnce && lastMove == Moves.DRAW);
  }

  /** How many of some passes in a row count toward a block: none while a tile can be drawn. */
  int passesToBlock(int drawn, int passesInRow) {
    return drawn == drawable ? passesInRow : 0;
  }

  boolean isBlockedBy(int passes) {
    return passes == players;
  }

  /** The tiles that a line may be opened with. */
  public TileSet openingTiles() {
    return openingTile == Tiles.NONE ? dealt.hands().get(opener()) : TileSet.of(openingTile);
  }
}
