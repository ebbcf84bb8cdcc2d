package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;

/** Divides a float by its scale, and rounds it to a type with fewer bits. */
@Op(name = "scaling_truncf")
@Format(
    """
    $in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,`
    type($scale) `to` type($out)""")
@Example("%r = arith.scaling_truncf %a, %s : f32, f8E8M0FNU to f4E2M1FN")
public interface ScalingTruncFOp extends ScalingOp, RoundingOp {}
