package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The angle from 0 to π that has a given cosine. */
@Op(name = "acos")
@Group("Angles")
@Example("%r = math.acos %a : f32")
public interface AcosOp extends FloatUnaryOp {}
