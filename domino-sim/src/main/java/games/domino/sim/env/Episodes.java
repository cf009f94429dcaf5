package games.domino.sim.env;

import static java.util.Objects.requireNonNull;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchOutcome;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The games of one seed, one after another. Each rests only where the caller has to answer. */
final class Episodes {
  /** Without a supplier, the learner plays those seats too. */
  record Settings(
      Rules rules,
      @Nullable Supplier<? extends Player> opponent,
      @Nullable Supplier<? extends Player> partner,
      boolean rewardsLead) {}

  private final Settings settings;
  private final Rules rules;
  private final RandomGenerator stream;

  // By seat: its player, or else the status of a game that waits for it.
  private final @Nullable Player[] players;
  private final byte[] waits;

  private Match match;
  private RandomGenerator random;
  private byte status;

  /** The learner's seat that had a choice last, or -1 before the first. */
  private int chooser;

  Episodes(Settings settings, long seed) {
    this.settings = settings;
    rules = settings.rules();
    stream = Seeds.generator(seed);
    players = new Player[rules.players()];
    waits = new byte[rules.players()];
    deal();
    playOn();
  }

  void restart() {
    deal();
    playOn();
  }

  /** It takes the same from the stream however games are played, so no deal depends on that. */
  private void deal() {
    match = Match.start(rules, stream.nextLong());
    random = Seeds.generator(stream.nextLong());
    chooser = -1;
    int home = stream.nextInt(players.length);
    for (int seat = 0; seat < players.length; seat++) {
      boolean ours = rules.sideOf(seat) == rules.sideOf(home);
      Supplier<? extends Player> supplier = ours ? settings.partner() : settings.opponent();
      players[seat] = null;
      if (seat == home || supplier == null) {
        waits[seat] = Environment.LEARNER;
      } else if (supplier.equals(Environment.CALLER)) {
        waits[seat] = ours ? Environment.PARTNER : Environment.OPPONENT;
      } else {
        players[seat] = requireNonNull(supplier.get(), "a supplier gave no player");
      }
    }
  }

  void play(Move move) {
    match = match.play(move);
    playOn();
  }

  void resign() {
    match = match.resign(match.turn());
    playOn();
  }

  /** A game in which the learner had no choice is left out. */
  private void playOn() {
    while (!match.isOver() || chooser < 0) {
      if (match.isOver()) {
        deal();
      } else if (match.round().isOver()) {
        match = match.nextRound();
      }
      PlayerView view = match.view();
      Player player = players[view.seat()];
      if (player != null) {
        match = match.play(player.choose(view, random));
      } else if (view.legalMoves().size() == 1) {
        match = match.play(view.legalMoves().get(0));
      } else {
        status = waits[view.seat()];
        chooser = status == Environment.LEARNER ? view.seat() : chooser;
        return;
      }
    }
    status = Environment.ENDED;
  }

  byte status() {
    return status;
  }

  PlayerView view() {
    return status == Environment.ENDED ? match.view(chooser) : match.view();
  }

  GameState round() {
    return match.round();
  }

  int reward(int seat) {
    if (status != Environment.ENDED) {
      return 0;
    }
    int side = rules.sideOf(seat);
    MatchOutcome outcome = match.outcome().orElseThrow();
    int result = outcome.winningSide().orElse(-1) == side ? 1 : -1;
    if (outcome.winningSide().isEmpty() && outcome.bestSides().contains(side)) {
      result = 0;
    }
    if (!settings.rewardsLead()) {
      return result;
    }
    // Resigning must not be a way to cut one's losses.
    return outcome.resignedSeat().isPresent()
        ? result * (rules.target() + Math.max(1, rules.rounds()) * rules.weight(rules.tiles()))
        : lead(side);
  }

  private int lead(int side) {
    int lead = Integer.MAX_VALUE;
    for (int other = 0; other < rules.sides(); other++) {
      int ahead = match.score(side) - match.score(other);
      lead = other == side ? lead : Math.min(lead, rules.lowestWins() ? -ahead : ahead);
    }
    return lead;
  }
}
