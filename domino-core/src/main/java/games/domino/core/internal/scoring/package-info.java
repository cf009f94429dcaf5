/** Points in play, awards and penalties as small rules, and how rounds add up to a match. */
@NullMarked
package games.domino.core.internal.scoring;

import org.jspecify.annotations.NullMarked;
