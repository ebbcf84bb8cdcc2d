/** The constraints and traits with which tosa's ops are declared. */
@NullMarked
package dev.opdef.tosa.dsl;

import org.jspecify.annotations.NullMarked;
