/** A game built on Domino. */
@NullMarked
package org.example.game;

import org.jspecify.annotations.NullMarked;
