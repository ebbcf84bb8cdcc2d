package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Format;
import dev.opdef.spirv.SpirvOp;

/** An instruction without operands and results. */
@Format("attr-dict")
public interface BareOp extends SpirvOp {}
