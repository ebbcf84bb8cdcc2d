package dev.opdef.spirv.flow;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.spirv.SpirvOp;

/** Does nothing. */
@Op(name = "Nop", opcode = 0)
@Group("Control flow")
@Format("attr-dict")
@Example("spirv.Nop")
public interface NopOp extends SpirvOp {}
