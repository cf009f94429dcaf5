/** The client, which knows only the JSON that its seat is sent. */
@NullMarked
package org.example.online.client;

import org.jspecify.annotations.NullMarked;
