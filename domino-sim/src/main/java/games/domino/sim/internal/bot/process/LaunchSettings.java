package games.domino.sim.internal.bot.process;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to start and end the processes of one bot.
 *
 * @param unset variables that they do not inherit
 * @param printed takes their standard error and their comments, line by line
 * @param exitWait how long one may live on after its input has closed
 */
public record LaunchSettings(
    List<String> command, List<String> unset, Consumer<String> printed, Duration exitWait) {}
