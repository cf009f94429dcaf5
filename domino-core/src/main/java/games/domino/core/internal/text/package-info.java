/** Specs, the spelling of constants, and the wording of refusals. */
@NullMarked
package games.domino.core.internal.text;

import org.jspecify.annotations.NullMarked;
