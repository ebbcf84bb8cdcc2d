package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.spirv.AccType;
import dev.opdef.tosa.spirv.AccumulatingOp;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One row of an instruction's table of types: what goes with some element types of its first
 * operand. No two rows have such a type in common. A column that is left out is not checked.
 */
@Target(ElementType.TYPE)
@Repeatable(Combination.Repeated.class)
@Trait(
    value = "the element types stand in one row of the table",
    table = "Supported types",
    optional = true,
    brief = "The element types stand in one row. The input is the first operand.")
@ImplementedBy(Combination.Rule.class)
public @interface Combination {
  /** The constraints on the first operand's element type, one of which selects the row. */
  Class<?>[] input();

  /** The constraints on the second operand's element type, of which it must meet one. */
  Class<?>[] weight() default {};

  /** The types in which an {@link AccumulatingOp} may keep its sums. */
  AccType[] accType() default {};

  /** The constraints on the result's element type, of which it must meet one. */
  Class<?>[] output() default {};

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    Combination[] value();
  }

  /**
   * Checks one row.
   *
   * @hidden
   */
  record Rule(
      List<ValueConstraint> input,
      List<ValueConstraint> weight,
      List<AccType> accType,
      List<ValueConstraint> output)
      implements TraitRule {
    @Override
    public void verify(Operation op, Diagnostics out) {
      if (!meetsOne(op.operand(0), input)) {
        return;
      }
      if (!weight.isEmpty() && !meetsOne(op.operand(1), weight)) {
        throw out.error(mismatch(op, "a weight of", words(weight), elementOf(op.operand(1))));
      }
      if (!output.isEmpty() && !meetsOne(op.result(0), output)) {
        throw out.error(mismatch(op, "a result of", words(output), elementOf(op.result(0))));
      }
      if (!accType.isEmpty()
          && op instanceof AccumulatingOp sum
          && !accType.contains(sum.accType())) {
        throw out.error(
            mismatch(op, "acc_type", accType.stream().map(AccType::name), sum.accType()));
      }
    }

    private static boolean meetsOne(Value<?> tensor, List<ValueConstraint> options) {
      Type element = elementOf(tensor);
      for (ValueConstraint option : options) {
        if (option.test(element)) {
          return true;
        }
      }
      return false;
    }

    private static Type elementOf(Value<?> tensor) {
      return ShapedType.elementTypeOrSelf(tensor.type());
    }

    private static Stream<String> words(List<ValueConstraint> options) {
      return options.stream().map(ValueConstraint::description);
    }

    private static String mismatch(
        Operation op, String what, Stream<String> allowed, Object found) {
      return String.format(
          "needs %s %s for an input of %s, but got %s",
          what, allowed.collect(Collectors.joining(" or ")), elementOf(op.operand(0)), found);
    }
  }
}
