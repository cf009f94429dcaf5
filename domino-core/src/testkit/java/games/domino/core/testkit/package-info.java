/** Helps to test dominoes code: generators for jqwik, and contracts for players and engines. */
@NullMarked
package games.domino.core.testkit;

import org.jspecify.annotations.NullMarked;
