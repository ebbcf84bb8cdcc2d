package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Fourier;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import dev.opdef.tosa.internal.shape.Sizes;

/**
 * Transforms complex images into their frequencies, or back. The inverse is not divided by the
 * number of elements.
 */
@Op(name = "FFT2D", opcode = 5)
@Order("inverse")
@Format("`inverse` `=` $inverse `,` `local_bound` `=` $local_bound `,` " + Formats.OPERANDS)
@Describe(
    member = "output",
    as =
        "A struct of the real and the imaginary parts, each `[N, H, W]`."
            + " `spirv.CompositeExtract` takes one out.")
@Example(
    value =
        """
        %y = spirv.Tosa.FFT2D inverse = false, local_bound = false, %x_re, %x_im :
            !spirv.arm.tensor<1x1x4xf32>, !spirv.arm.tensor<1x1x4xf32>
            -> !spirv.struct<(!spirv.arm.tensor<1x1x4xf32>, !spirv.arm.tensor<1x1x4xf32>)>""",
    given = {"[1, 2, 3, 5]", "[0, 0, 0, 1]"},
    gives = "[[[[11.0, -3.0, -3.0, -1.0]]], [[[1.0, 3.0, -1.0, -3.0]]]]")
public interface FFT2DOp extends FourierOp {
  /** Whether to go from frequencies back to images, which turns the sign of each angle. */
  @Attr
  boolean inverse();

  /** The imaginary parts, {@code [N, H, W]}. */
  @Operand
  @HasRank(3)
  @HasElementType(F32.class)
  Value<ArmTensorType> inputImag();

  @Override
  default Shape partShape(Diagnostics out) {
    Shape both =
        Sizes.same(
            "input_real and input_imag",
            inputReal().type().shape(),
            inputImag().type().shape(),
            out);
    return MatrixShapes.fft(both, out);
  }

  /** Returns the real and the imaginary parts. */
  @Evaluate
  static Datum transform(Tensor real, Tensor imaginary, @Of("inverse") boolean inverse) {
    return Aggregate.of(Fourier.ofComplex(real, imaginary, inverse));
  }
}
