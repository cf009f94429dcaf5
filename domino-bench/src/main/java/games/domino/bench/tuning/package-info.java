/** Tunes and measures the players. Unlike the benchmarks, it works on internal types. */
@NullMarked
package games.domino.bench.tuning;

import org.jspecify.annotations.NullMarked;
