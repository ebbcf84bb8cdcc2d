package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;

/** An instruction that compares numbers, and so must be told how to treat NaN. */
public interface NanAwareOp extends TosaInstruction {
  /**
   * With {@code Propagate}, a NaN among the floats that are compared wins. With {@code Ignore} it
   * loses to any number. It is given for integers too, and has no effect on them.
   */
  @Attr
  NanPropagation nanMode();
}
