package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Formerly;
import dev.opdef.tosa.internal.upgrade.AttributeForms;

/** An op that compares numbers, and so must be told how to treat a NaN. */
@Formerly(AttributeForms.NanString.class)
public interface NanAwareOp extends TosaOp {
  /**
   * With {@code PROPAGATE}, a NaN among the floats that are compared wins. With {@code IGNORE} it
   * loses to any number. It has no effect on integers.
   */
  @Attr
  @Default("PROPAGATE")
  NanMode nanMode();
}
