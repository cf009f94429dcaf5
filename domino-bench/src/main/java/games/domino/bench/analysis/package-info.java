/** Measures how far hints and reviews can be trusted. */
@NullMarked
package games.domino.bench.analysis;

import org.jspecify.annotations.NullMarked;
