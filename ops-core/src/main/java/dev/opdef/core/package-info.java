/** What the functions of all dialects share. */
@NullMarked
package dev.opdef.core;

import org.jspecify.annotations.NullMarked;
