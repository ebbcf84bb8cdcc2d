package dev.opdef.tosa.spirv;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.spirv.InGraph;
import dev.opdef.spirv.KeptIfInvalid;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;

/** An instruction of {@code TOSA.001000.1}. */
@Requires(capabilities = Capability.GRAPH_ARM, extensions = Extension.SPV_ARM_GRAPH)
@InGraph
@Pure
@KeptIfInvalid
@TakesSpecConstants
@Format(Formats.OPERANDS)
@BytecodeLayout({})
public interface TosaInstruction extends SpirvOp {}
