package games.domino.js;

import games.domino.core.HouseRule;
import java.util.ServiceConfigurationError;

/** Fails every search for a house rule. The core's own advice, to register one, is no use here. */
public final class NoHouseRules implements HouseRule {
  @Override
  public String name() {
    throw new ServiceConfigurationError(
        "house rules are Java classes, which the JavaScript package cannot run");
  }
}
