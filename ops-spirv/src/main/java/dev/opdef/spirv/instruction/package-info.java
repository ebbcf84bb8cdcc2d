/** The core instructions whose words follow from their members, gathered by topic. */
@Specification("https://registry.khronos.org/SPIR-V/specs/unified1/SPIRV.html#Op{suffixed}")
@NullMarked
package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
