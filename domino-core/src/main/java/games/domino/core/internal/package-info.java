/**
 * The one implementation of the rules, over bit masks. Of the public package it knows the enums,
 * and {@link games.domino.core.internal.Access} the rest. Not exported, and free to change.
 */
@NullMarked
package games.domino.core.internal;

import org.jspecify.annotations.NullMarked;
