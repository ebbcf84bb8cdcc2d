package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The hyperbolic cosine. */
@Op(name = "Cosh", opcode = 20)
@Example("%y = spirv.GL.Cosh %x : vector<3xf16>")
public interface CoshOp extends NarrowFloatUnaryOp {}
