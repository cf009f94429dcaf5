/** The Java half of the npm package. It passes values to and from JavaScript, and holds no rule. */
@NullMarked
package games.domino.js;

import org.jspecify.annotations.NullMarked;
