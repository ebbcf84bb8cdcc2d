package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.spirv.AccType;
import dev.opdef.tosa.spirv.AccumulatingOp;
import java.lang.annotation.Repeatable;
import java.util.List;
import java.util.function.Predicate;

/**
 * Says in which types the sum may be kept for some types of input.
 *
 * @deprecated give each row of the table as a {@link Combination}
 */
@Trait("acc_type is one of [{in}] if input has type {input: or }")
@ImplementedBy(Accumulates.Rule.class)
@Repeatable(Accumulates.Repeated.class)
@Deprecated
public @interface Accumulates {
  /** The constraints on the input's element type, one of which sets off the rule. */
  Class<?>[] input();

  /** The types that are then allowed. */
  AccType[] in();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @interface Repeated {
    /** The uses, in source order. */
    Accumulates[] value();
  }

  /**
   * The test.
   *
   * @param input see {@link Accumulates#input}
   * @param in see {@link Accumulates#in}
   * @hidden
   */
  record Rule(List<ValueConstraint> input, List<AccType> in) implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      Type element = ShapedType.elementTypeOrSelf(op.operand(0).type());
      return input.stream().noneMatch(each -> each.test(element))
          || in.contains(((AccumulatingOp) op).accType());
    }
  }
}
