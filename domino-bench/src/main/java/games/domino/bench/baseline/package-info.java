/** A bare loop that shows how fast a JVM can play, and the command line's speed against it. */
@NullMarked
package games.domino.bench.baseline;

import org.jspecify.annotations.NullMarked;
