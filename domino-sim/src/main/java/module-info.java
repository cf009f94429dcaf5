/** Seeded tournaments between dominoes players, with their result files and statistics. */
module games.domino.sim {
  requires transitive games.domino.core;
  requires static games.domino.core.testkit;
  requires com.google.common;
  requires com.google.gson;
  requires commons.math3;
  requires info.picocli;
  requires java.compiler;
  requires jdk.httpserver;
  requires org.apache.commons.csv;
  requires org.apache.commons.io;

  exports games.domino.sim;
  exports games.domino.sim.env;

  opens games.domino.sim.internal.bot.jvm to
      com.google.gson;
  opens games.domino.cli to
      info.picocli;
  opens games.domino.cli.console to
      info.picocli;
}
