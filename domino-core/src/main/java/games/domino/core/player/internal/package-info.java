/** The machinery of tracker and expert, which their tuner needs too. It is not exported. */
@NullMarked
package games.domino.core.player.internal;

import org.jspecify.annotations.NullMarked;
