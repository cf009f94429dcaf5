package games.domino.js;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Arm;
import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.TableView;
import games.domino.core.Tile;
import games.domino.core.geometry.Geometry;
import games.domino.core.player.Analysis;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.core.player.Review;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.search.Solver;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** What each function of the package asks of the core. They are described in api.d.ts. */
final class Calls {
  private Calls() {}

  /** The first argument names the function. */
  static Object answer(Arguments in) {
    String name = in.text("name");
    return switch (name) {
      case "presets" -> Rules.presets();
      case "rules" -> Answers.rules(in.rules());
      case "weight" -> in.rules().weight(in.list("tiles", Arguments::tile));
      case "parseMove" -> Answers.move(in.move());
      case "deriveSeed" -> Seeds.derive(in.wide("seed"), in.wide("index"));
      case "players" ->
          Players.builtIn().stream()
              .filter(provider -> !provider.options().containsKey("against"))
              .map(Answers::provider)
              .toList();
      case "hasNetwork" -> Players.hasNetwork(in.rules());
      case "player" -> Answers.player(player(in));
      case "choose" -> choose(player(in).get(), in.playerView(), in.generator());
      case "hint" -> hint(in.playerView(), in.generator(), in.options("samples", "milliseconds"));
      case "review" -> review(in.match(), in);
      case "solve" -> solve(in.match(), in.options("nodeLimit"));
      case "distinctMoves" -> in.playerView().distinctMoves();
      case "moveOn" -> moveOn(in.playerView(), in.tile(), in);
      case "whyBarred" -> in.playerView().whyBarred(in.tile());
      case "whyIllegal" -> in.playerView().whyIllegal(in.move());
      case "unseenTiles" -> in.playerView().unseenTiles();
      case "forcedArm" -> in.anyView().forcedArm().map(Answers::forcedArm);
      case "geometry" -> Answers.geometry(geometry(in));
      case "start" -> start(in.rules(), in);
      case "of" -> of(in.rules(), Deal.parse(in.text("deal")), in);
      case "parse" -> Match.parse(in.text("save"));
      default -> ofMatch(name, in.match(), in);
    };
  }

  private static Object ofMatch(String name, Match match, Arguments in) {
    return switch (name) {
      case "play" -> match.play(in.move());
      case "playAs" -> match.play(in.seat(match), in.move());
      case "playForced" -> match.playForced();
      case "resign" -> match.resign(in.seat(match));
      case "withOpener" -> match.withOpener(in.seat(match));
      case "nextRound" ->
          in.has() ? match.nextRound(Deal.parse(in.text("deal"))) : match.nextRound();
      case "previous" -> match.previous();
      case "takeBack" -> match.takeBack(in.seat(match));
      case "canTakeBack" -> match.canTakeBack(in.seat(match));
      case "matchRules" -> match.rules();
      case "seed" -> match.seed().isPresent() ? match.seed().getAsLong() : Optional.empty();
      case "turn" -> match.turn();
      case "legalMoves" -> match.round().legalMoves();
      case "view" -> match.view().toMap();
      case "viewOf" -> match.view(in.seat(match)).toMap();
      case "spectatorView" -> match.spectatorView().toMap();
      case "scores" -> match.spectatorView().scores();
      case "isRoundOver" -> match.round().isOver();
      case "isOver" -> match.isOver();
      case "earlierRounds" -> match.earlierRounds().stream().map(TableView::toMap).toList();
      case "scoreSheet" -> match.scoreSheet();
      case "openingReason" -> match.openingReason(in.seat(match));
      case "restart" -> match.restart();
      case "nextContext" -> match.nextContext().map(Answers::context);
      case "equals" -> match.equals(in.match());
      case "toString" -> match.toString();
      default -> throw new UnsupportedOperationException("no function is named " + name);
    };
  }

  private static Match start(Rules rules, Arguments in) {
    return in.has()
        ? Match.start(rules, in.wide("seed"), in.context(rules))
        : of(rules, Deal.shuffle(rules), in);
  }

  private static Match of(Rules rules, Deal deal, Arguments in) {
    return Match.of(rules, deal, in.context(rules));
  }

  private static PlayerSpec player(Arguments in) {
    return PlayerSpec.parse(in.text("player"), Players.builtIn());
  }

  private static Move choose(Player player, PlayerView view, RandomGenerator random) {
    checkArgument(!view.isOver(), "there is no move to choose, since the round is over");
    checkArgument(view.seat() == view.turn(), "seat %s is not on turn in this view", view.seat());
    return player.choose(view, random);
  }

  private static Object hint(PlayerView view, RandomGenerator random, Arguments effort) {
    return Analysis.of(view, random, samples(view.rules(), effort), effort.deadline()).stream()
        .map(Answers::estimate)
        .toList();
  }

  private static Object review(Match match, Arguments in) {
    int seat = in.seat(match);
    RandomGenerator random = in.generator();
    Arguments effort = in.options("samples", "milliseconds");
    int samples = samples(match.rules(), effort);
    return Answers.review(Review.of(match.round(), seat, random, samples, effort.deadline()));
  }

  private static int samples(Rules rules, Arguments effort) {
    return effort.has() ? effort.whole("samples") : Effort.usualSamples(rules);
  }

  private static Object solve(Match match, Arguments options) {
    long nodeLimit = options.has() ? options.wide("nodeLimit") : Solver.DEFAULT_NODE_LIMIT;
    return Answers.solution(Solver.solve(match.round(), nodeLimit));
  }

  private static Optional<Move> moveOn(PlayerView view, Tile tile, Arguments in) {
    List<Arm> arms = view.board().arms();
    checkArgument(!arms.isEmpty(), "the board has no arm yet; the opening move is the tile alone");
    return view.moveOn(tile, arms.get(in.whole("arm", arms.size() - 1)));
  }

  private static Geometry geometry(Arguments in) {
    return Geometry.of(
        in.anyView().board(),
        in.number("width"),
        in.number("height"),
        in.number("smallestTileWidth"));
  }
}
