package dev.opdef.standard.math;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.standard.arith.IntegerLike;
import dev.opdef.standard.arith.UnaryOp;
import dev.opdef.standard.arith.UniformOp;

/** An op that makes one integer of another. */
@Pure
@Group("Integers")
@Where(is = IntegerLike.class)
@Format("$operand attr-dict `:` type($result)")
public interface IntegerUnaryOp extends UnaryOp, UniformOp {}
