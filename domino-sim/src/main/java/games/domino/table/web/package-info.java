/** The static site of the game in a browser: its files, served on loopback or written out. */
@NullMarked
package games.domino.table.web;

import org.jspecify.annotations.NullMarked;
