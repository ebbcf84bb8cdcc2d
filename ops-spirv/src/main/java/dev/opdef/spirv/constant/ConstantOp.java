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
import dev.opdef.dsl.Written;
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
@Example(
    caption = "A struct, an array or a matrix is a list of its parts, followed by its type.",
    value = "%pair = spirv.Constant [1 : i32, 2.0 : f32] : !spirv.struct<(i32, f32)>")
@Example(
    caption = "All zeros.",
    value = "%none = spirv.Constant #spirv.zero<!spirv.array<64 x f32>>")
@Example(
    caption = "A boolean and a vector.",
    value =
        """
        %yes = spirv.Constant true
        %up = spirv.Constant dense<[0.0, 1.0, 0.0]> : vector<3xf32>""")
@Example(
    caption = "An array from dense elements.",
    value =
        """
        %table = spirv.Constant dense<[1, 2, 4]> : tensor<3xi32> : !spirv.array<3 x i32>""")
@Written("$value [: type($constant)]? attr-dict")
public interface ConstantOp extends GlobalValueOp {
  /**
   * A number, {@code true} or {@code false}, dense elements, a list of parts, or one of {@code
   * #spirv.zero}, {@code #spirv.undef}, {@code #spirv.replicated} and {@code #spirv.composite}.
   */
  @Attr
  Attribute value();

  /** The same, as a value for other ops to use. */
  @Result
  @AnySpirvType
  Value<Type> constant();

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

  /**
   * A {@code value} that has a type has that of the result. Dense elements of a builtin {@code
   * tensor} may instead fill nested arrays with as many elements of the same type.
   *
   * <p>A list has one entry for each part of the result, to which these rules apply in turn.
   */
  @Verify
  default void valueFitsType(Diagnostics out) {
    ConstantValues.verify(value(), constant().type(), out);
  }

  @Evaluate
  default Datum datum(Evaluation run) {
    return ConstantData.at(this, run).of(value(), constant().type());
  }
}
