package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The number e raised to a power. */
@Op(name = "Exp", opcode = 27)
@Example("%y = spirv.GL.Exp %x : vector<3xf16>")
public interface ExpOp extends NarrowFloatUnaryOp {}
