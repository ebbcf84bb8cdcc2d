package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Format;
import dev.opdef.spirv.SpirvOp;

/** An instruction without a result, whose text lists its operands and then their types. */
@Format("operands attr-dict `:` type(operands)")
public interface ActionOp extends SpirvOp {}
