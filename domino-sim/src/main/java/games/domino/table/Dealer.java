package games.domino.table;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.security.SecureRandom;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;

/** A session's randomness: all of it from a seed if there is one, else from the system. */
final class Dealer {
  /** Rounds are dealt from a seed's streams 0, 1, 2 and so on, so this one is free. */
  private static final long PLAYERS_STREAM = -1;

  private final OptionalLong seed;
  private final long playersSeed;

  Dealer(OptionalLong seed) {
    this.seed = seed;
    playersSeed =
        seed.isPresent()
            ? Seeds.derive(seed.getAsLong(), PLAYERS_STREAM)
            : new SecureRandom().nextLong();
  }

  Match start(Rules rules, int game) {
    return seed.isPresent() ? Match.start(rules, seed.getAsLong() + game) : Match.start(rules);
  }

  /** Fixed for each moment of a game, so that undo cannot fish for a different reply. */
  RandomGenerator generatorFor(int game, Match match) {
    long round = Seeds.derive(Seeds.derive(playersSeed, game), match.round().context().round());
    return Seeds.generator(Seeds.derive(round, match.round().moves().size()));
  }
}
