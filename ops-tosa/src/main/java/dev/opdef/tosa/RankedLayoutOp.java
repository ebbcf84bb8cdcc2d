package dev.opdef.tosa;

import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Where;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.upgrade.LayoutForms;

/** An op that moves elements along the dimensions of a tensor, of which there is at least one. */
@Where(
    members = {"input1", "output"},
    is = TensorAtLeast1D.class)
@Formerly(LayoutForms.ScalarInput.class)
public interface RankedLayoutOp extends LayoutOp {}
