/** The games by which a bot is checked, and what they show. */
@NullMarked
package games.domino.sim.internal.check;

import org.jspecify.annotations.NullMarked;
