/** The records behind the standard traits and constraints, which generated code instantiates. */
@NullMarked
package dev.opdef.ir.rule;

import org.jspecify.annotations.NullMarked;
