package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Undefined;

/** Moves a float into a range. */
@Op(name = "clampf")
@Format(
    """
    $value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:`
    type($result)""")
@Describe(member = "result", as = "`max(min(value, max), min)`.")
@UndefinedIf("`min` is greater than `max`, which gives poison")
@Example(
    value = "%r = math.clampf %a to [%low, %high] : f32",
    given = {"7", "0", "6"},
    gives = "6")
public interface ClampFOp extends FloatTernaryOp {
  /** The float to hold in range. */
  @Operand
  Value<?> value();

  /** The lower bound. */
  @Operand
  Value<?> min();

  /** The upper bound. */
  @Operand
  Value<?> max();

  @Evaluate
  static double clamp(double value, double min, double max) {
    Undefined.unless(!(min > max), "the lower bound is above the upper one");
    return Math.max(Math.min(value, max), min);
  }
}
