/** A dialect with one op for each shape of builder method, and its tests. */
@NullMarked
package dev.opdef.language.builder;

import org.jspecify.annotations.NullMarked;
