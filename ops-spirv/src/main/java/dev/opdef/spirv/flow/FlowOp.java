package dev.opdef.spirv.flow;

import dev.opdef.dsl.Group;
import dev.opdef.spirv.InFunction;
import dev.opdef.spirv.SpirvOp;

/** An op that decides what runs next. */
@Group("Control flow")
@InFunction
public interface FlowOp extends SpirvOp {}
