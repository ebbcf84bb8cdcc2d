package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;

/** An op that compares numbers, and so must be told how to treat a NaN. */
public interface NanAwareOp extends TosaOp {
  /** Whether a NaN wins or loses. It means nothing for integers. */
  @Attr
  @Default("PROPAGATE")
  NanMode nanMode();
}
