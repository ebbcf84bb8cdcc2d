package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.constraint.VectorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts an {@code i8}, or a vector or tensor of them. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "signless-integer-8-bit-like", brief = "`i8`, or a vector or tensor of it")
@AnyOf({I8.class, Int8Like.InVector.class, Int8Like.InTensor.class})
public @interface Int8Like {
  /** Accepts a vector of them. */
  @VectorOf(I8.class)
  @interface InVector {}

  /** Accepts a tensor of them. */
  @TensorOf(I8.class)
  @Conformant
  @interface InTensor {}
}
