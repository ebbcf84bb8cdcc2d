package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.rule.ShapeRankRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a shape of one length. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "Tosa shape type of rank {value}", brief = "`!tosa.shape<{value}>`")
@ImplementedBy(ShapeRankRule.class)
public @interface ShapeOfRank {
  /** The length. */
  int value();
}
