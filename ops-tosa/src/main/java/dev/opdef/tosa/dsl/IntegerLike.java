package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.constraint.VectorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts an integer, or a vector or tensor of them. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "signless-integer-like", brief = "integer, or a vector or tensor of integers")
@AnyOf({PlainInteger.class, IntegerLike.InVector.class, IntegerLike.InTensor.class})
public @interface IntegerLike {
  /** Accepts a vector of them. */
  @VectorOf(PlainInteger.class)
  @interface InVector {}

  /** Accepts a tensor of them. */
  @TensorOf(PlainInteger.class)
  @Conformant
  @interface InTensor {}
}
