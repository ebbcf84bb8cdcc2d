package dev.opdef.spirv;

import dev.opdef.ir.Operation;

/** An op of the {@code spirv} dialect, or of one of its extended instruction sets. */
public interface SpirvOp extends Operation {}
