package dev.opdef.glsl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.spirv.constraint.FloatOrVector;

/** A function of one float of any width, or of a vector of them. */
@SameOperandsAndResultType
@Where(is = FloatOrVector.class)
@Group("Common functions")
@Format("$operand `:` type($operand) attr-dict")
public interface FloatUnaryOp extends GlUnaryOp {}
