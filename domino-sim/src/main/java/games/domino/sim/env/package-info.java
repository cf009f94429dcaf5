/**
 * Many games stepped together, as numbers, for learners in any language: start at {@link
 * games.domino.sim.env.Environment}.
 *
 * @since 0.2.0
 */
@NullMarked
package games.domino.sim.env;

import org.jspecify.annotations.NullMarked;
