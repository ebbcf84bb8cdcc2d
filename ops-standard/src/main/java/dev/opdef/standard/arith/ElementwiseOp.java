package dev.opdef.standard.arith;

import dev.opdef.dsl.trait.Elementwise;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.ir.Operation;

/** An op that works on scalars, or on each element of vectors or tensors, and touches no memory. */
@NoMemoryEffect
@Elementwise
public interface ElementwiseOp extends Operation {}
