package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Formerly;
import dev.opdef.tosa.internal.upgrade.AttributeForms;

/** An op that compares numbers, and so must be told how to treat a NaN. */
@Formerly(AttributeForms.NanString.class)
public interface NanAwareOp extends TosaOp {
  /** Whether a NaN wins or loses. It means nothing for integers. */
  @Attr
  @Default("PROPAGATE")
  NanMode nanMode();
}
