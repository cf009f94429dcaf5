/** Where tiles can go: on a line, on trains, or around a foot. */
@NullMarked
package games.domino.core.internal.layout;

import org.jspecify.annotations.NullMarked;
