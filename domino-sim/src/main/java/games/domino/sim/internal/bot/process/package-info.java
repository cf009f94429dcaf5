/** Bots' processes, and the lines that pass to and from them. */
@NullMarked
package games.domino.sim.internal.bot.process;

import org.jspecify.annotations.NullMarked;
