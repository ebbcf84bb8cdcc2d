package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;

/** Moves a float into a range. If the bounds are in the wrong order, the result is poison. */
@Op(name = "clampf")
@Format(
    """
    $value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:`
    type($result)""")
@Example("%r = math.clampf %a to [%low, %high] : f32")
public interface ClampFOp extends FloatTernaryOp {
  /** The float. */
  @Operand
  Value<?> value();

  /** The lower bound. */
  @Operand
  Value<?> min();

  /** The upper bound. */
  @Operand
  Value<?> max();
}
