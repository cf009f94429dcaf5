/** Who plays which deal in which seat, and the randomness under a seed. */
@NullMarked
package games.domino.sim.internal.schedule;

import org.jspecify.annotations.NullMarked;
