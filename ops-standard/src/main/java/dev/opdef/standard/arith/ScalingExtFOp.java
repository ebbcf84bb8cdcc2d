package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.standard.internal.arith.Narrowing;

/** Widens a float, and multiplies it by its scale. */
@Op(name = "scaling_extf")
@Format(
    """
    $in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to`
    type($out)""")
@Describe(member = "out", as = "`in * scale`, in the wider type.")
@Example(
    value =
        "%r = arith.scaling_extf %a, %s : vector<2xf4E2M1FN>, vector<2xf8E8M0FNU> to vector<2xf32>",
    given = {"[1.5, -6]", "[8, 8]"},
    gives = "[12, -48]")
public interface ScalingExtFOp extends ScalingOp, WideningOp {
  @Evaluate
  static double widen(double in, double scale) {
    return in * Narrowing.powerOfTwo(scale);
  }
}
