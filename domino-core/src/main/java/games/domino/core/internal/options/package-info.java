/** The options of the rules, the presets, and which options go together. */
@NullMarked
package games.domino.core.internal.options;

import org.jspecify.annotations.NullMarked;
