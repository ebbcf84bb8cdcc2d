package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.rule.NanPolicy;

/** What an op does when it meets a NaN. */
@EnumDef(name = "nan_mode")
@Constraint(value = "Supported NaN propagation strategies", brief = "NaN mode")
@Anchor("_nan_propagation_mode_t")
public enum NanMode implements NanPolicy {
  /** A NaN among the inputs becomes the result. */
  @Case(1)
  PROPAGATE,
  /** A NaN loses to any number. */
  @Case(2)
  IGNORE;

  @Override
  public boolean ignoresNan() {
    return this == IGNORE;
  }
}
