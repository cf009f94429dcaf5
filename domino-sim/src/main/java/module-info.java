/** Seeded tournaments between dominoes players, with their result files and statistics. */
module games.domino.sim {
  requires transitive games.domino.core;
  requires com.google.common;
  requires com.google.gson;
  requires info.picocli;
  requires java.compiler;
  requires java.management;
  requires jdk.httpserver;
  requires me.tongfei.progressbar;
  requires org.apache.commons.csv;
  requires org.apache.commons.statistics.distribution;

  exports games.domino.sim;
  exports games.domino.sim.env;

  opens games.domino.sim.cli to
      info.picocli;
}
