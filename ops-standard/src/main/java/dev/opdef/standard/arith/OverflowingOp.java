package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.trait.Pure;
import java.util.Set;

/** An op on integers whose exact result may not fit its type. */
@Pure
public interface OverflowingOp extends ElementwiseOp {
  /** The kinds of overflow that are promised not to happen. */
  @Attr(name = "overflowFlags")
  @Default("NONE")
  Set<Overflow> overflowFlags();
}
