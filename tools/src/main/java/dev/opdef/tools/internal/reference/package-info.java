/** Reads the descriptions that jars carry of their declarations. */
@NullMarked
package dev.opdef.tools.internal.reference;

import org.jspecify.annotations.NullMarked;
