package dev.opdef.glsl;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.spirv.constraint.NarrowFloatOrVector;

/** A function of one 16-bit or 32-bit float, applied to each component. */
@Where(is = NarrowFloatOrVector.class)
@Group("Angles and exponentials")
public interface NarrowFloatUnaryOp extends FloatUnaryOp {}
