package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Where;
import dev.opdef.spirv.constraint.FloatOrVector;

/** A function of floats, or of vectors of them. */
@Where(is = FloatOrVector.class)
public interface FloatOp extends UniformOp {}
