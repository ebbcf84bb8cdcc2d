package dev.opdef.tosa;

import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.TensorAtLeast1D;

/** An op that moves elements along the dimensions of a tensor, of which there is at least one. */
@Where(
    members = {"input1", "output"},
    is = TensorAtLeast1D.class)
public interface RankedLayoutOp extends LayoutOp {}
