package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Describe;

/** A function of an angle in radians. */
@Describe(member = "x", as = "The angle, in radians.")
public interface AngleOp extends UnaryOp {}
