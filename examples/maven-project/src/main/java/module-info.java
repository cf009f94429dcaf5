module org.example.game {
  requires transitive games.domino.core;

  exports org.example.game;
}
