import games.domino.core.player.PlayerProvider;

/** Dominoes: rules, immutable states, views, players and search. */
module games.domino.core {
  requires com.google.common;
  requires static transitive com.google.errorprone.annotations;
  requires static transitive org.jspecify;

  exports games.domino.core;
  exports games.domino.core.encoding;
  exports games.domino.core.geometry;
  exports games.domino.core.player;
  exports games.domino.core.search;

  uses PlayerProvider;
  uses games.domino.core.HouseRule;
}
