package dev.opdef.spirv;

import dev.opdef.dsl.Group;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;

/** An op that frames a graph. */
@Group("Graphs")
@Requires(capabilities = Capability.GRAPH_ARM, extensions = Extension.SPV_ARM_GRAPH)
public interface AnyGraphOp extends SpirvOp {}
