package dev.opdef.glsl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.spirv.constraint.FloatOrVector;

/** A function of two floats of any width, or of vectors of them. */
@SameOperandsAndResultType
@Where(is = FloatOrVector.class)
@Group("Common functions")
@Format("operands attr-dict `:` type($result)")
public interface FloatBinaryOp extends GlBinaryOp {}
