/** The constraints, traits and attribute kinds that the TOSA instructions are declared with. */
@NullMarked
package dev.opdef.tosa.spirv.rule;

import org.jspecify.annotations.NullMarked;
