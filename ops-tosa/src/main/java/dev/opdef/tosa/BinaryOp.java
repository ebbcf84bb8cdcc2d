package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.ResultsBroadcastableShape;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.internal.upgrade.ElementwiseForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;

/**
 * An op on pairs of elements. The operands have one rank, and a dimension of size 1 is repeated to
 * match the other operand's.
 */
@Group("Elementwise binary operators")
@Column(
    role = TYPE,
    of = {"input1", "input2"})
@Formerly({ElementwiseForms.UnequalRanks.class, QuantizedForms.MixedOperands.class})
@Obeys(
    value = ElementwiseShapes.BROADCASTING,
    covers = {ResultsBroadcastableShape.class, SameOperandsAndResultRank.class})
@Describe(
    member = "output",
    as = "One element for each pair, in the shape to which the inputs broadcast.")
public interface BinaryOp extends TensorOp {
  /** The left element of each pair. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();

  /** The right element of each pair. */
  @Operand
  @NumberTensor
  Value<TensorType> input2();

  @Override
  default Shape outputShape(Diagnostics out) {
    return ElementwiseShapes.broadcast(input1().type().shape(), input2().type().shape(), out);
  }

  @Override
  default boolean hasCertainShape() {
    return ElementwiseShapes.broadcastIsCertain(input1().type().shape(), input2().type().shape());
  }
}
