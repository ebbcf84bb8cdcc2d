package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;

/** Rounds a float to a type with fewer bits. */
@Op(name = "truncf")
@Format(
    """
    $in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to`
    type($out)""")
@Example("%r = arith.truncf %a toward_zero : f32 to bf16")
public interface TruncFOp extends RoundingOp {}
