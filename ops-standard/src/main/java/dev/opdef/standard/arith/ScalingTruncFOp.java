package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.internal.arith.Narrowing;
import java.util.Optional;

/** Divides a float by its scale, and rounds it to a type with fewer bits. */
@Op(name = "scaling_truncf")
@Format(
    """
    $in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,`
    type($scale) `to` type($out)""")
@Describe(member = "out", as = "`in / scale`, rounded to the narrower type.")
@Example(
    value = "%r = arith.scaling_truncf %a, %s : f32, f8E8M0FNU to f4E2M1FN",
    given = {"13", "8"},
    gives = "1.5")
@Example(
    caption = "With a rounding mode and a liberty.",
    value =
        """
        %r = arith.scaling_truncf %a, %s toward_zero fastmath<nsz> : f32, f8E8M0FNU to f4E2M1FN""")
public interface ScalingTruncFOp extends ScalingOp, RoundingOp {
  @Evaluate
  static double narrow(
      double in,
      double scale,
      @Of("roundingmode") Optional<RoundingMode> mode,
      @Of("out") FloatType type) {
    return Narrowing.round(in / Narrowing.powerOfTwo(scale), mode, type);
  }
}
