package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.trait.Pure;
import java.util.Set;

/** An op on floats that may be allowed to stray from IEEE 754. */
@Pure
public interface FastMathOp extends ElementwiseOp {
  /** The liberties that may be taken. */
  @Attr
  @Default("NONE")
  Set<FastMath> fastmath();
}
