package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Counts the bits that are set. */
@Op(name = "ctpop")
@Example("%r = math.ctpop %a : i32")
public interface CtPopOp extends IntegerUnaryOp {}
