/** Compiling and loading users' Java code, in this JVM or in another. */
@NullMarked
package games.domino.sim.internal.bot.jvm;

import org.jspecify.annotations.NullMarked;
