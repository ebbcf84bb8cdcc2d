/**
 * The constraints and traits that SPIR-V's instructions are declared with, for other ops to use
 * too.
 */
@NullMarked
package dev.opdef.spirv.constraint;

import org.jspecify.annotations.NullMarked;
