package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.standard.arith.IntegerBinaryOp;

/** Raises the left integer to the power of the right one, both read as signed. */
@Op(name = "ipowi")
@Pure
@Group("Powers")
@Example("%r = math.ipowi %a, %b : i32")
public interface IPowIOp extends IntegerBinaryOp {}
