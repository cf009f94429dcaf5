/** What the public history reveals of the hidden tiles, and the deals that agree with it. */
@NullMarked
package games.domino.core.internal.belief;

import org.jspecify.annotations.NullMarked;
