package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Limit.MAX_TENSOR_LIST_SIZE;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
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
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Joins tensors end to end along an axis. */
@Op(name = "concat")
@LowersTo(dev.opdef.tosa.spirv.ConcatOp.class)
@Group("Data layout")
@Where(members = "output", is = TensorAtLeast1D.class)
@SameStorageType({"input1", "output"})
@LevelCheck(of = "input1", max = MAX_TENSOR_LIST_SIZE)
@Column(
    role = TYPE,
    of = {"input1", "output"})
@Formerly(QuantizedForms.MixedWithResult.class)
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Supports(
    type = {I8, I32},
    profiles = PRO_INT)
@Supports(type = I16, extensions = EXT_INT16)
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "output", as = "The joined tensor.")
@Obeys(AxisShapes.CONCATENATION)
@Example(
    value =
        """
        %y = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x1xi8>, tensor<2x2xi8>)
            -> tensor<2x3xi8>""",
    given = {"[[1], [4]]", "[[2, 3], [5, 6]]"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
public interface ConcatOp extends TensorOp, AxisOp {
  /** The tensors, in order: at least one. */
  @Operand
  @TensorAtLeast1D
  List<Value<TensorType>> input1();

  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.concat(
        input1().stream().map(input -> input.type().shape()).toList(), axis(), out);
  }

  /** Returns the joined tensor. */
  @Evaluate
  static Tensor concat(List<Tensor> inputs, @Of("axis") int axis) {
    return Layouts.concat(inputs, axis);
  }

  /** One tensor is joined already. */
  @Rewrite
  @Example(
      value = "%y = tosa.concat %x {axis = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>",
      becomes = "%x")
  default Optional<Value<?>> ofOne() {
    return Replacements.when(input1().size() == 1, input1().get(0), this);
  }

  /** Joins along one axis are one join, of as many tensors as level 8k allows. */
  @Rewrite
  @Example(
      value =
          """
          %ab = tosa.concat %a, %b {axis = 0 : i32}
              : (tensor<1xi8>, tensor<2xi8>) -> tensor<3xi8>
          %y = tosa.concat %ab, %c {axis = 0 : i32}
              : (tensor<3xi8>, tensor<1xi8>) -> tensor<4xi8>""",
      becomes =
          """
          %y = tosa.concat %a, %b, %c {axis = 0 : i32}
              : (tensor<1xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<4xi8>""")
  default Optional<ConcatOp> ofConcat(@From("input1[*]") ConcatOp inner, Builder builder) {
    int count = input1().size() - 1 + inner.input1().size();
    if (inner.axis() != axis() || count > MAX_TENSOR_LIST_SIZE.at(Level.EIGHT_K)) {
      return Optional.empty();
    }
    List<Value<TensorType>> inputs = new ArrayList<>(input1());
    int place = inputs.indexOf(inner.output());
    inputs.remove(place);
    inputs.addAll(place, inner.input1());
    return Replacements.edited(this, builder, copy -> TosaSetters.setConcatInput1(copy, inputs));
  }
}
