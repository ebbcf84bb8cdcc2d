package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.ResultName;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.constraint.GivesVariablePointer;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.syntax.ConstantText;
import dev.opdef.spirv.type.AnySpirvType;

/**
 * A value that is known when the module is written. Vectors and tensors are dense elements; arrays,
 * matrices and structs are lists of their parts.
 */
@Op(name = "Constant")
@Group("Constants")
@ConstantLike
@GivesVariablePointer
@Syntax(ConstantText.Plain.class)
@Example(value = "%half = spirv.Constant 0.5 : f32", gives = "0.5")
@Example("%pair = spirv.Constant [1 : i32, 2.0 : f32] : !spirv.struct<(i32, f32)>")
@Example("%none = spirv.Constant #spirv.zero<!spirv.array<64 x f32>>")
public interface ConstantOp extends GlobalValueOp {
  /** The value. */
  @Attr
  Attribute value();

  /** The value, for other ops to use. */
  @Result
  @AnySpirvType
  Value<Type> constant();

  /** Returns the type that the builder gives the result: that of the value, if it has one. */
  @Infer(verified = false)
  default Type typeOfValue(Diagnostics out) {
    if (value() instanceof TypedAttribute typed) {
      return typed.type();
    }
    throw out.error("must be given its result type, since " + value() + " has none");
  }

  /** Names the result after its value and type. */
  @ResultName
  default String resultName() {
    return ConstantText.nameOf(value(), constant().type());
  }

  /** The value has the result's type. */
  @Verify
  default void valueFitsType(Diagnostics out) {
    ConstantValues.verify(value(), constant().type(), out);
  }

  @Evaluate
  default Datum datum(Evaluation run) {
    return ConstantData.at(this, run).of(value(), constant().type());
  }
}
