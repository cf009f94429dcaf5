/** The server, which alone knows every tile and decides every move. */
@NullMarked
package org.example.online.server;

import org.jspecify.annotations.NullMarked;
