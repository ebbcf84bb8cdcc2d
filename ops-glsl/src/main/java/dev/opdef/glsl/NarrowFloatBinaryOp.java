package dev.opdef.glsl;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.spirv.constraint.NarrowFloatOrVector;

/** A function of two 16-bit or 32-bit floats, applied to each pair of components. */
@Where(is = NarrowFloatOrVector.class)
@Group("Angles and exponentials")
public interface NarrowFloatBinaryOp extends FloatBinaryOp {}
