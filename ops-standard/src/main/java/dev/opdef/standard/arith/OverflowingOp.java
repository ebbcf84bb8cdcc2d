package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Pure;
import java.util.Set;

/** An op on integers whose exact result may not fit its type. */
@Pure
@UndefinedIf("it overflows in a way that `overflowFlags` rules out, which gives poison")
public interface OverflowingOp extends ElementwiseOp {
  /** The kinds of overflow that are promised not to happen. */
  @Attr(name = "overflowFlags")
  @Default("NONE")
  Set<Overflow> overflowFlags();
}
