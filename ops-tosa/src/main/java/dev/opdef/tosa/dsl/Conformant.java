package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.rule.ConformantRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor that has elements, a rank in a range if it has one, and whole blocks. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("tosa-conformant tensor")
@ImplementedBy(ConformantRule.class)
public @interface Conformant {
  /** The least rank. */
  int minRank() default 0;

  /** The greatest rank. */
  int maxRank() default Integer.MAX_VALUE;

  /** Whether a ranked tensor must hold exactly one element. */
  boolean single() default false;
}
