/** The enums of SPIR-V's core grammar, with what each value takes and needs. */
@NullMarked
package dev.opdef.spirv.enums;

import org.jspecify.annotations.NullMarked;
