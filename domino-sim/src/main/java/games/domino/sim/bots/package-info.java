/** The kinds of entrant: Java players, Java source files and outside programs. */
@NullMarked
package games.domino.sim.bots;

import org.jspecify.annotations.NullMarked;
