package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.tosa.rule.NanPolicy;

/** What a NaN does in a comparison of floats. */
@EnumDef(name = "tosa_ext_nan_propagation_mode_type")
@Anchor("enum-nan_propagation_mode_t")
public enum NanPropagation implements NanPolicy {
  /** It wins. */
  @Case(value = 1, spelling = "Propagate")
  PROPAGATE,

  /** It is passed over, unless there is nothing else. */
  @Case(value = 2, spelling = "Ignore")
  IGNORE;

  @Override
  public boolean ignoresNan() {
    return this == IGNORE;
  }
}
