/** The one implementation of the rules, over bit masks. Not exported, and free to change. */
@NullMarked
package games.domino.core.internal;

import org.jspecify.annotations.NullMarked;
