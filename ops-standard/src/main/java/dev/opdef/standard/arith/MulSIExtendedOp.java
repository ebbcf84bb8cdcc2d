package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Multiplies two signed integers to a product of twice their width. */
@Op(name = "mulsi_extended")
@Example("%low, %high = arith.mulsi_extended %a, %b : i32")
public interface MulSIExtendedOp extends ExtendedProductOp {}
