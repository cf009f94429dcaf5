/** What search and the players share and users do not see. It is not exported. */
@NullMarked
package games.domino.core.search.internal;

import org.jspecify.annotations.NullMarked;
