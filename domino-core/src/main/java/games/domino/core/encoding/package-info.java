/**
 * Views and moves as numbers: start at {@link games.domino.core.encoding.ViewEncoder}.
 *
 * @since 0.3.0
 */
@NullMarked
package games.domino.core.encoding;

import org.jspecify.annotations.NullMarked;
