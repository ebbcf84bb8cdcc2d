package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Counts the zeros below the lowest set bit. Zero gives the width of its type. */
@Op(name = "cttz")
@Example("%r = math.cttz %a : i32")
public interface CountTrailingZerosOp extends IntegerUnaryOp {}
