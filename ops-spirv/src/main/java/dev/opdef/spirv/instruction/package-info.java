/** The core instructions whose words follow from their members, gathered by topic. */
@NullMarked
package dev.opdef.spirv.instruction;

import org.jspecify.annotations.NullMarked;
