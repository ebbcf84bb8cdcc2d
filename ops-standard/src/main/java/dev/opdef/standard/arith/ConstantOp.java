package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.ResultName;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.VectorType;

/** Gives a number, or a vector or tensor of numbers, that is known in advance. */
@Op(name = "constant")
@Group("Constants and choices")
@ConstantLike
@Pure
@AllTypesMatch({"value", "result"})
@Format("attr-dict $value")
@Example(value = "%c42_i32 = arith.constant 42 : i32", gives = "42")
@Example("%true = arith.constant true")
@Example("%cst = arith.constant dense<[1.0, 2.5]> : tensor<2xf32>")
public interface ConstantOp extends Operation {
  /** The number or the elements, with their type. */
  @Attr
  TypedAttribute value();

  /** The same, as a value. */
  @Result
  Value<?> result();

  /**
   * {@code value} is an integer, an index, a float, or elements such as {@code dense<...>}. A
   * scalar integer is signless.
   */
  @Verify
  default void isNumberOrElements(Diagnostics out) {
    out.require(
        !(result().type() instanceof IntegerType integer) || integer.isSignless(),
        "integer return type must be signless, but is '%s'",
        result().type());
    TypedAttribute value = value();
    out.require(
        value instanceof IntegerAttribute
            || value instanceof FloatAttribute
            || value instanceof ElementsAttribute,
        "value must be an integer, float, or elements attribute, but is %s",
        value);
  }

  /** For a scalable vector, all elements of {@code value} are equal. */
  @Verify
  default void scalableIsSplat(Diagnostics out) {
    if (result().type() instanceof VectorType vector && vector.isScalable()) {
      out.require(
          value() instanceof DenseElementsAttribute dense && dense.isSplat(),
          "needs one value for all elements of '%s', whose length is not known",
          vector);
    }
  }

  /** Integers are named after their value: {@code %c0}, {@code %c1_i32}, {@code %true}. */
  @ResultName
  default String resultName() {
    if (!(value() instanceof IntegerAttribute number)) {
      return "cst";
    }
    if (!(number.type() instanceof IntegerType type)) {
      return "c" + number.bigValue();
    }
    return type.width() == 1
        ? String.valueOf(number.bigValue().signum() != 0)
        : "c" + number.bigValue() + "_" + type;
  }

  @Evaluate
  default Datum constant() {
    return Datum.of(value(), result().type());
  }
}
