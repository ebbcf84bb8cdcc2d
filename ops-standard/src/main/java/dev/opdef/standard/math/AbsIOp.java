package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The magnitude of a signed integer. */
@Op(name = "absi")
@Example("%r = math.absi %a : i32")
public interface AbsIOp extends IntegerUnaryOp {}
