package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The cosine of an angle in radians. */
@Op(name = "Cos", opcode = 14)
@Example("%y = spirv.GL.Cos %x : vector<3xf16>")
public interface CosOp extends NarrowFloatUnaryOp {}
