package org.example.online.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import games.domino.core.Deal;
import java.util.Map;
import java.util.UUID;

/**
 * A deal that the server commits to before the round, and reveals after it.
 *
 * @param salt without it, a client could try out deals against the hash late in the round
 */
record SealedDeal(Deal deal, String salt) {
  SealedDeal(Deal deal) {
    this(deal, UUID.randomUUID().toString());
  }

  /** What a client is sent: the hash, and once the round is over what it was made from. */
  Map<String, String> toMap(boolean roundIsOver) {
    String hash = Hashing.sha256().hashString(salt + " " + deal, UTF_8).toString();
    return roundIsOver
        ? Map.of("hash", hash, "salt", salt, "tiles", deal.toString())
        : Map.of("hash", hash);
  }
}
