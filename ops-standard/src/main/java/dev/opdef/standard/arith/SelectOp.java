package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.When;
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
import java.util.List;
import java.util.Optional;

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
@Example(
    caption = "One condition for the whole value.",
    value = "%r = arith.select %c, %a, %b : memref<4xf32>")
@Example(
    caption = "A condition for each element, whose type is written first.",
    value = "%r = arith.select %mask, %a, %b : vector<4xi1>, vector<4xf32>",
    given = {"[true, false, false, true]", "[1, 2, 3, 4]", "[5, 6, 7, 8]"},
    gives = "[1, 6, 7, 4]")
public interface SelectOp extends ElementwiseOp {
  /** Which of the two values is picked. */
  @Operand
  @BoolLike
  Value<?> condition();

  /** The choice where the condition holds. */
  @Operand
  Value<?> trueValue();

  /** The choice elsewhere. */
  @Operand
  Value<?> falseValue();

  /** {@code true_value} where the condition holds, and {@code false_value} elsewhere. */
  @Result
  Value<?> result();

  /**
   * {@code condition} is an {@code i1}, or has the type of the result with {@code i1} as its
   * element.
   */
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

  /** A known condition picks its value. */
  @Rewrite
  @Example(
      value =
          """
            %true = arith.constant true
            %r = arith.select %true, %a, %b : f32""",
      becomes = "%a")
  default Value<?> ofConstant(@From("condition") boolean holds) {
    return holds ? trueValue() : falseValue();
  }

  /** Between equal values there is no choice. */
  @Rewrite
  @Example(value = "%r = arith.select %c, %a, %a : f32", becomes = "%a")
  default Value<?> ofEqualValues(@From({"true_value", "false_value"}) Value<?> same) {
    return same;
  }

  /** Picking true or else false gives the condition. */
  @Rewrite
  @When(at = "true_value", is = "true")
  @When(at = "false_value", is = "false")
  @Example(
      value =
          """
            %true = arith.constant true
            %false = arith.constant false
            %r = arith.select %c, %true, %false : i1""",
      becomes = "%c")
  default Optional<Value<?>> ofTruths() {
    return condition().type().equals(result().type()) ? Optional.of(condition()) : Optional.empty();
  }

  /** A negated condition exchanges the values. */
  @Rewrite
  @When(at = "condition.rhs", is = "true")
  @Example(
      value =
          """
            %true = arith.constant true
            %not = arith.xori %c, %true : i1
            %r = arith.select %not, %a, %b : i8""",
      becomes = "%r = arith.select %c, %b, %a : i8")
  default SelectOp ofNegation(@From("condition") XOrIOp not, ArithOps arith) {
    return arith.select(not.lhs(), /* trueValue= */ falseValue(), /* falseValue= */ trueValue());
  }

  /** An inner choice by the same condition is already made. */
  @Rewrite
  @Example(
      value =
          """
            %inner = arith.select %c, %a, %b : f32
            %r = arith.select %c, %inner, %d : f32""",
      becomes = "%r = arith.select %c, %a, %d : f32")
  default SelectOp ofChoiceIfTrue(
      @From("true_value") SelectOp inner,
      @From({"true_value.condition", "condition"}) Value<?> same,
      ArithOps arith) {
    return arith.select(same, inner.trueValue(), falseValue());
  }

  /** Likewise where the condition fails. */
  @Rewrite
  @Example(
      value =
          """
            %inner = arith.select %c, %a, %b : f32
            %r = arith.select %c, %d, %inner : f32""",
      becomes = "%r = arith.select %c, %d, %b : f32")
  default SelectOp ofChoiceIfFalse(
      @From("false_value") SelectOp inner,
      @From({"false_value.condition", "condition"}) Value<?> same,
      ArithOps arith) {
    return arith.select(same, trueValue(), inner.falseValue());
  }

  /** A choice between two integers by whether they are equal always gives the same one. */
  @Rewrite
  @Example(
      value =
          """
            %same = arith.cmpi eq, %a, %b : i8
            %r = arith.select %same, %a, %b : i8""",
      becomes = "%b")
  default Optional<Value<?>> ofEquality(@From("condition") CmpIOp test) {
    if (!test.operands().containsAll(List.of(trueValue(), falseValue()))) {
      return Optional.empty();
    }
    return switch (test.predicate()) {
      case EQ -> Optional.of(falseValue());
      case NE -> Optional.of(trueValue());
      default -> Optional.empty();
    };
  }
}
