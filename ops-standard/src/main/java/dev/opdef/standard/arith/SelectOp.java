package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.arith.SelectTypes;
import dev.opdef.standard.internal.arith.Selections;

/**
 * Picks one of two values by a condition.
 *
 * <p>An {@code i1} picks a whole value, of any type. A vector or tensor of {@code i1} picks each
 * element by itself.
 */
@Op(name = "select")
@Pure
@Group("Constants and choices")
@AllTypesMatch({"true_value", "false_value", "result"})
@Format(
    value =
        """
    $condition `,` $true_value `,` $false_value attr-dict `:`
    custom<SelectTypes>(type($condition), type($result))""",
    custom = SelectTypes.class)
@Example("%r = arith.select %c, %a, %b : memref<4xf32>")
@Example(
    value = "%r = arith.select %mask, %a, %b : vector<4xi1>, vector<4xf32>",
    given = {"[true, false, false, true]", "[1, 2, 3, 4]", "[5, 6, 7, 8]"},
    gives = "[1, 6, 7, 4]")
public interface SelectOp extends ElementwiseOp {
  /** What decides. */
  @Operand
  @BoolLike
  Value<?> condition();

  /** The choice where the condition holds. */
  @Operand
  Value<?> trueValue();

  /** The choice elsewhere. */
  @Operand
  Value<?> falseValue();

  /** What was picked. */
  @Result
  Value<?> result();

  /** The condition is an {@code i1}, or has the very shape of the result. */
  @Verify
  default void conditionFitsResult(Diagnostics out) {
    Type found = condition().type();
    if (!found.equals(IntegerType.I1)) {
      Type wanted = new BoolOfSameShape().apply(result().type());
      out.require(
          found.equals(wanted),
          "expected condition type to have the same shape as the result type, expected '%s', but got '%s'",
          wanted,
          found);
    }
  }

  @Evaluate
  static Datum pick(Tensor condition, Datum ifTrue, Datum ifFalse) {
    if (condition.rank() == 0) {
      return condition.booleanAt(0) ? ifTrue : ifFalse;
    }
    return Selections.byElement(condition, (Tensor) ifTrue, (Tensor) ifFalse);
  }
}
