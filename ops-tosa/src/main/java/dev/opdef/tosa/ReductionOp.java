package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;

/** An op that combines the elements along an axis, which stays in the shape with size 1. */
@Group("Reductions")
@Order("input")
@Where(members = "output", is = TensorAtLeast1D.class)
@AllElementTypesMatch({"input", "output"})
@Column(
    role = TYPE,
    of = {"input", "output"})
@Formerly({LayoutForms.ScalarInput.class, QuantizedForms.MixedWithResult.class})
@Describe(
    member = "output",
    as = "The combined elements, in the shape of `input` with size 1 at `axis`.")
public interface ReductionOp extends TensorOp, AxisOp {
  /** The elements to combine. */
  @Operand
  @TensorAtLeast1D
  Value<TensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.reduce(input().type().shape(), axis(), out);
  }

  /** The result has the dimension {@code axis}, with size 1. */
  @Verify
  default void verifyReducedAxis(Diagnostics out) {
    Shape shape = AxisShapes.withAxis(output().type().shape(), axis(), out);
    if (shape.hasRank() && !Sizes.agree(shape.dim(axis()), 1)) {
      throw out.error(
          "needs size 1 in dimension " + axis() + " of the result, but got " + shape.dim(axis()));
    }
  }
}
