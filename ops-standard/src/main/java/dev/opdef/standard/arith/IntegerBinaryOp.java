package dev.opdef.standard.arith;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;

/** An op that makes one integer of two. */
@Group("Integers")
@Where(is = IntegerLike.class)
@Format("$lhs `,` $rhs attr-dict `:` type($result)")
public interface IntegerBinaryOp extends BinaryOp, UniformOp {}
