package games.domino.sim.bots;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to start and end the processes of one entrant.
 *
 * @param unset variables that they do not inherit
 * @param errors takes the lines of their standard error
 * @param comments takes the lines of their standard output that start with {@code #}
 * @param exitWait how long one may live on after its input has closed
 */
record Launch(
    List<String> command,
    List<String> unset,
    Consumer<String> errors,
    Consumer<String> comments,
    Duration exitWait) {
  static final Duration USUAL_EXIT_WAIT = Duration.ofSeconds(1);
}
