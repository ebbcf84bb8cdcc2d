package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The sine of an angle in radians. */
@Op(name = "Sin", opcode = 13)
@Example("%y = spirv.GL.Sin %x : vector<3xf16>")
public interface SinOp extends NarrowFloatUnaryOp {}
