package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I64;
import dev.opdef.dsl.constraint.Not;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a matrix of indices. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value =
        "tosa-conformant unranked tensor of number values or 2D tensor of 32-bit signless integer or 64-bit signless integer values",
    brief = "2D tensor of indices",
    means = "A tensor of `i32` or `i64` that has rank 2, or an unranked tensor of" + " numbers.")
@AnyOf({IndexTensor.Matrix.class, IndexTensor.Unranked.class})
@Conformant
public @interface IndexTensor {
  /** Accepts a ranked matrix of indices. */
  @TensorOf(
      value = {I32.class, I64.class},
      ranks = 2)
  @interface Matrix {}

  /** Accepts an unranked tensor of numbers. */
  @TensorOf(AnyNumber.class)
  @Not(Ranked.class)
  @interface Unranked {}
}
