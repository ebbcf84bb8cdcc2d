package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersAs;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.ResultsBroadcastableShape;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.BoolTensor;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.internal.upgrade.ElementwiseForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.Optional;

/** Picks each element from one of two tensors, by a condition. */
@Op(name = "select")
@LowersTo(dev.opdef.tosa.spirv.SelectOp.class)
@Group("Comparison and selection")
@ResultsBroadcastableShape
@SameOperandsAndResultRank
@SameStorageType({"input2", "input3", "output"})
@Column(
    role = TYPE,
    of = {"input2", "input3", "output"})
@Formerly({ElementwiseForms.UnequalChoices.class, QuantizedForms.MixedWithResult.class})
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Obeys(
    value = ElementwiseShapes.BROADCASTING,
    covers = {ResultsBroadcastableShape.class, SameOperandsAndResultRank.class})
@Describe(
    member = "output",
    as = "The picked elements, in the shape to which all three inputs broadcast.")
@Example(
    value =
        """
        %y = tosa.select %mask, %a, %b : (tensor<2x1xi1>, tensor<2x2xf32>,
             tensor<1x1xf32>)
            -> tensor<2x2xf32>""",
    given = {"[[true], [false]]", "[[1.0, 2.0], [3.0, 4.0]]", "[[9.0]]"},
    gives = "[[1.0, 2.0], [9.0, 9.0]]")
public interface SelectOp extends TensorOp {
  /** The condition for each element. */
  @Operand
  @BoolTensor
  @LowersAs("condition")
  Value<TensorType> input1();

  /** The elements for where it is true. */
  @Operand
  @NumberTensor
  @LowersAs("true_value")
  Value<TensorType> input2();

  /** The elements for where it is false. */
  @Operand
  @NumberTensor
  @LowersAs("false_value")
  Value<TensorType> input3();

  @Override
  default Shape outputShape(Diagnostics out) {
    return ElementwiseShapes.broadcast(
        ElementwiseShapes.broadcast(input1().type().shape(), input2().type().shape(), out),
        input3().type().shape(),
        out);
  }

  @Override
  default Type outputElementType() {
    return Elements.of(input2());
  }

  @Override
  default boolean hasCertainShape() {
    return ElementwiseShapes.broadcastIsCertain(input1().type().shape(), input2().type().shape())
        && ElementwiseShapes.broadcastIsCertain(input1().type().shape(), input3().type().shape())
        && ElementwiseShapes.broadcastIsCertain(input2().type().shape(), input3().type().shape());
  }

  /** Returns the bits of one of the two. */
  @Evaluate
  @Bits
  static long select(boolean condition, @Bits long ifTrue, @Bits long ifFalse) {
    return condition ? ifTrue : ifFalse;
  }

  /** Between equals there is nothing to pick. */
  @Rewrite
  @Example(
      value =
          """
          %y = tosa.select %mask, %x, %x
              : (tensor<4xi1>, tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>""",
      becomes = "%x")
  default Optional<Value<?>> ofEquals(@From({"input2", "input3"}) Value<TensorType> both) {
    return Replacements.when(Rewriter.keepsShape(both, input1()), both, this);
  }

  /** A condition that is the same everywhere picks a whole tensor. */
  @Rewrite
  @Example(
      value =
          """
          %mask = "tosa.const"() <{values = dense<false> : tensor<1xi1>}> : () -> tensor<1xi1>
          %y = tosa.select %mask, %a, %b
              : (tensor<1xi1>, tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>""",
      becomes = "%b")
  default Optional<Value<?>> ofConstant(@From("input1") boolean condition) {
    Value<TensorType> picked = condition ? input2() : input3();
    Value<TensorType> other = condition ? input3() : input2();
    return Replacements.when(
        Rewriter.keepsShape(picked, input1()) && Rewriter.keepsShape(picked, other), picked, this);
  }

  /** A negated condition exchanges the two tensors. */
  @Rewrite
  @Example(
      value =
          """
          %not = tosa.logical_not %mask : (tensor<4xi1>) -> tensor<4xi1>
          %y = tosa.select %not, %a, %b
              : (tensor<4xi1>, tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>""",
      becomes =
          """
          %y = tosa.select %mask, %b, %a
              : (tensor<4xi1>, tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>""")
  default Optional<SelectOp> ofNot(@From("input1") LogicalNotOp not, Builder builder) {
    return Replacements.edited(
        this,
        builder,
        copy -> {
          TosaSetters.setSelectInput1(copy, not.input1());
          TosaSetters.setSelectInput2(copy, input3());
          TosaSetters.setSelectInput3(copy, input2());
        });
  }
}
