package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Format;
import dev.opdef.spirv.SpirvOp;

/** An instruction with a result, whose text lists its operands and then all types. */
@Format("operands attr-dict `:` type(operands) `->` type(results)")
public interface ValueOp extends SpirvOp {}
