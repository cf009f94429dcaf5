/** The game in a browser: a loopback server that owns the games and serves the page. */
@NullMarked
package games.domino.table.web;

import org.jspecify.annotations.NullMarked;
