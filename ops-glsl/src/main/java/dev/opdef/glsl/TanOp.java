package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The tangent of an angle in radians. */
@Op(name = "Tan", opcode = 15)
@Example("%y = spirv.GL.Tan %x : vector<3xf16>")
public interface TanOp extends NarrowFloatUnaryOp {}
