package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.type.PointerLikeType;

/** A function of floats that gives one answer, and stores a second. */
@Writes("pointer")
@AllTypesMatch({"x", "result"})
@Format("operands attr-dict `:` type(operands)")
public interface TwoAnswersOp extends ClOp {
  /** The number at which the function is taken. */
  @Operand
  @FloatOrVector
  Value<Type> x();

  /** Where the second answer goes. */
  @Operand
  Value<PointerLikeType> pointer();

  /** The first answer. */
  @Result
  @FloatOrVector
  Value<Type> result();

  /** The pointer leads to Function, Workgroup, CrossWorkgroup or Generic storage. */
  @Verify
  default void pointerIsWritable(Diagnostics out) {
    PointerRules.requireWritable(pointer().type(), out);
  }
}
