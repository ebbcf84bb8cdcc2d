package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;

/** Widens a float, and multiplies it by its scale. */
@Op(name = "scaling_extf")
@Format(
    """
    $in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to`
    type($out)""")
@Example(
    "%r = arith.scaling_extf %a, %s : vector<32xf4E2M1FN>, vector<32xf8E8M0FNU> to vector<32xf32>")
public interface ScalingExtFOp extends ScalingOp, WideningOp {}
