package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Multiplies two unsigned integers to a product of twice their width. */
@Op(name = "mului_extended")
@Example("%low, %high = arith.mului_extended %a, %b : i32")
public interface MulUIExtendedOp extends ExtendedProductOp {}
