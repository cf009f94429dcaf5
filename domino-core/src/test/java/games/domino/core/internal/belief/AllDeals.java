package games.domino.core.internal.belief;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.math.BigIntegerMath;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the deals behind a view by brute force, with no deduction: it hands out the unseen tiles in
 * every way, lets each seat have drawn any of its tiles, and asks the engine which deals give the
 * view.
 */
final class AllDeals {
  private record Share(Set<Tile> dealt, List<Tile> drawn) {}

  private final PlayerView view;
  private final List<PlayedMove> history;
  private final Set<List<?>> found = new HashSet<>();

  private AllDeals(PlayerView view) {
    this.view = view;
    this.history = view.history();
  }

  /** The {@link #key} of every consistent deal. */
  static Set<List<?>> behind(PlayerView view) {
    AllDeals search = new AllDeals(view);
    search.handOut(new TreeSet<>(view.unseenTiles()), new ArrayList<>());
    return search.found;
  }

  /** A deal without the order of the tiles that nobody has drawn. */
  static List<?> key(GameState start, PlayerView view) {
    List<Tile> boneyard = start.boneyard();
    return List.of(
        start.deal().hands(), boneyard.subList(0, boneyard.size() - view.boneyardSize()));
  }

  /** How many deals {@link #behind} would try. */
  static double work(PlayerView view) {
    AllDeals search = new AllDeals(view);
    double work = 1;
    int unseen = view.unseenTiles().size();
    for (int seat = 0; seat < view.rules().players(); seat++) {
      if (seat != view.seat()) {
        int size = view.handSizes().get(seat);
        work *= BigIntegerMath.binomial(unseen, size).doubleValue();
        unseen -= size;
        for (int draw = search.draws(seat).size(); draw > 0; draw--) {
          work *= view.rules().handSize() + draw;
        }
      }
    }
    return work;
  }

  private void handOut(Set<Tile> unseen, List<Share> shares) {
    int seat = shares.size();
    if (seat == view.rules().players()) {
      keepIfConsistent(shares, unseen);
      return;
    }
    Set<Set<Tile>> hands =
        seat == view.seat()
            ? Set.of(Set.copyOf(view.hand()))
            : Sets.combinations(unseen, view.handSizes().get(seat));
    for (Set<Tile> hand : hands) {
      Set<Tile> owned = new TreeSet<>(hand);
      history.stream()
          .filter(entry -> entry.seat() == seat)
          .forEach(entry -> entry.move().tile().ifPresent(owned::add));
      for (List<Tile> drawn : drawOrders(seat, owned)) {
        shares.add(new Share(Sets.difference(owned, Set.copyOf(drawn)), drawn));
        handOut(new TreeSet<>(Sets.difference(unseen, hand)), shares);
        shares.remove(seat);
      }
    }
  }

  private List<List<Tile>> drawOrders(int seat, Set<Tile> owned) {
    if (seat == view.seat()) {
      return List.of(Lists.transform(draws(seat), entry -> entry.drawnTile().orElseThrow()));
    }
    return Sets.combinations(owned, draws(seat).size()).stream()
        .flatMap(drawn -> Collections2.permutations(drawn).stream())
        .toList();
  }

  private List<PlayedMove> draws(int seat) {
    return history.stream().filter(entry -> entry.seat() == seat && entry.move().isDraw()).toList();
  }

  private void keepIfConsistent(List<Share> shares, Set<Tile> faceDown) {
    List<Deque<Tile>> drawn = new ArrayList<>();
    shares.forEach(share -> drawn.add(new ArrayDeque<>(share.drawn())));
    List<Tile> boneyard = new ArrayList<>();
    for (PlayedMove entry : history) {
      if (entry.move().isDraw()) {
        boneyard.add(drawn.get(entry.seat()).remove());
      }
    }
    boneyard.addAll(faceDown);
    // All that can be left of the set is a tile that was set aside.
    Set<Tile> aside = new HashSet<>(view.rules().tiles());
    boneyard.forEach(aside::remove);
    shares.forEach(share -> aside.removeAll(share.dealt()));
    boneyard.addAll(aside);
    Deal deal = Deal.of(Lists.transform(shares, Share::dealt), boneyard);
    if (obeysRedealRule(deal) && givesView(deal)) {
      found.add(key(GameState.of(view.rules(), deal, view.context()), view));
    }
  }

  private boolean obeysRedealRule(Deal deal) {
    int redeal = view.rules().redeal();
    return redeal == 0
        || deal.hands().stream()
            .allMatch(hand -> hand.stream().filter(Tile::isDouble).count() < redeal);
  }

  private boolean givesView(Deal deal) {
    GameState state = GameState.of(view.rules(), deal, view.context());
    for (PlayedMove entry : history) {
      Move move = entry.move();
      if (state.whyIllegal(entry.seat(), move).isPresent()) {
        return false;
      }
      state = state.play(move);
    }
    return state.view(view.seat()).equals(view);
  }
}
