/** Tunes the weights of {@code tracker}. Unlike the benchmarks, it works on internal types. */
@NullMarked
package games.domino.bench.tuning;

import org.jspecify.annotations.NullMarked;
