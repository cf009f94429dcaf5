/**
 * Where each tile lies on a screen. Start at {@link games.domino.core.geometry.Geometry#of}.
 *
 * @since 0.3.0
 */
@NullMarked
package games.domino.core.geometry;

import org.jspecify.annotations.NullMarked;
