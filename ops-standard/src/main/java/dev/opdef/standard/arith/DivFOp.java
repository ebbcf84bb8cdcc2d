package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Divides the left float by the right one. */
@Op(name = "divf")
@Example("%r = arith.divf %a, %b : f32")
public interface DivFOp extends FloatBinaryOp {}
