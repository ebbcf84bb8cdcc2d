/** Turns the records of ops, types and attributes into Java declarations. */
@NullMarked
package dev.opdef.tools.internal.ods.read;

import org.jspecify.annotations.NullMarked;
