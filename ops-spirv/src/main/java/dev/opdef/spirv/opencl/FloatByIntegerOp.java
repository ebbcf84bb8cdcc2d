package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.Int32OrVector;
import dev.opdef.spirv.internal.opencl.Lanes;

/** A function of a float and an integer, or of two vectors of one length. */
@Pure
@AllTypesMatch({"x", "result"})
@Format("operands attr-dict `:` type($x) `,` type($n)")
public interface FloatByIntegerOp extends ClOp {
  /** The float. */
  @Operand
  @FloatOrVector
  Value<Type> x();

  /** The integer, read as signed. */
  @Operand
  @Int32OrVector
  Value<Type> n();

  /** The function's value. */
  @Result
  @FloatOrVector
  Value<Type> result();

  /** There is an integer for each float. */
  @Verify
  default void hasIntegerForEachFloat(Diagnostics out) {
    Lanes.requireSameCount(n().type(), x().type(), out);
  }
}
