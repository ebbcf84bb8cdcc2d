package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Counts the zeros above the highest set bit. Zero gives the width of its type. */
@Op(name = "ctlz")
@Example("%r = math.ctlz %a : i32")
public interface CountLeadingZerosOp extends IntegerUnaryOp {}
