/** Two games that differ from the presets in their scoring alone. */
@NullMarked
package org.example.rules;

import org.jspecify.annotations.NullMarked;
