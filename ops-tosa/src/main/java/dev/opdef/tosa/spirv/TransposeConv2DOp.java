package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.Convolution;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.TensorList;
import java.util.List;

/** Enlarges images by adding up a copy of the kernel for each input pixel. */
@Op(name = "TransposeConv2D", opcode = 9)
@Order({"out_pad", "stride"})
@Where(members = "input", elementType = Elements.Activation.class, rank = 4)
@Where(members = "weight", elementType = Elements.Weight.class, rank = 4)
@Where(members = "output", elementType = Elements.Sum.class, rank = 4)
@Format(
    "`out_pad` `=` $out_pad `,` `stride` `=` $stride `,` `acc_type` `=` $acc_type `,` "
        + "`local_bound` `=` $local_bound `,` "
        + Formats.OPERANDS)
@Describe(
    member = "input",
    as = "The images, `[N, IH, IW, IC]`: batch, height, width and channels.")
@Describe(member = "weight", as = "The kernels, `[OC, KH, KW, IC]`.")
@Describe(member = "output", as = "The enlarged images, `[N, OH, OW, OC]`.")
@Obeys(WindowShapes.TRANSPOSED)
@Obeys(value = Convolution.TRANSPOSED, section = "Meaning")
@Example(
    value =
        """
        %y = spirv.Tosa.TransposeConv2D out_pad = [0, 0, 0, 0], stride = [1, 2],
            acc_type = <FP32>, local_bound = false, %x, %w, %bias, %zp, %zp :
            !spirv.arm.tensor<1x1x2x1xf32>, !spirv.arm.tensor<1x1x3x1xf32>,
            !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
            -> !spirv.arm.tensor<1x1x5x1xf32>""",
    given = {"[1, 2]", "[1, 10, 100]", "[0.5]", "[0]"},
    gives = "[1.5, 10.5, 102.5, 20.5, 200.5]")
public interface TransposeConv2DOp extends ConvolutionOp {
  /**
   * {@code [top, bottom, left, right]}: the rows and columns added around the result. A negative
   * number crops it.
   */
  @Attr
  @TensorList
  @Length(4)
  List<Integer> outPad();

  /**
   * {@code [stride_y, stride_x]}: how far apart neighbouring input pixels land, each at least 1.
   */
  @Attr
  @TensorList
  @Length(2)
  List<Integer> stride();

  @Override
  default Shape outputShape(Diagnostics out) {
    WindowShapes.requireInputChannels(input().type().shape(), weight().type().shape(), 3, out);
    return WindowShapes.transposed(
        input().type().shape(),
        weight().type().shape(),
        bias().type().shape(),
        Sizes.of(outPad()),
        Sizes.of(stride()),
        out);
  }

  /** Returns the sums. */
  @Evaluate
  default Tensor convolve(
      Tensor input,
      Tensor weight,
      Tensor bias,
      Tensor inputZp,
      Tensor weightZp,
      @Of("output") Type type) {
    return new Convolution(input, weight, bias, inputZp, weightZp, accType().type(), type)
        .transposed(outPad(), stride());
  }
}
