/** JMH benchmarks. They use the public API alone, as a user's program would. */
@NullMarked
package games.domino.bench;

import org.jspecify.annotations.NullMarked;
