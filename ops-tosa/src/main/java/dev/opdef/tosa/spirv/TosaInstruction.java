package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.spirv.InGraph;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;

/**
 * The operators of TOSA 1.0, as instructions of a SPIR-V graph.
 *
 * <p>The attributes come first and are all required. In a binary each is the id of a constant; one
 * that is a specialization constant is written {@code @name}, and is checked by its default value.
 */
@InstructionSet(name = "TOSA.001000.1", prefix = "Tosa")
@Specification("https://github.khronos.org/SPIRV-Registry/extended/TOSA.001000.1.html")
@Requires(capabilities = Capability.GRAPH_ARM, extensions = Extension.SPV_ARM_GRAPH)
@InGraph
@Pure
@TakesSpecConstants
@Format(Formats.OPERANDS)
public interface TosaInstruction extends SpirvOp {}
