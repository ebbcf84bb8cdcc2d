package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.tosa.internal.kernel.Fourier;
import dev.opdef.tosa.internal.shape.MatrixShapes;

/**
 * Transforms real images into their frequencies. The spectrum is symmetric, so only W / 2 + 1 of
 * its columns are given.
 */
@Op(name = "RFFT2D", opcode = 8)
@Format("`local_bound` `=` $local_bound `,` " + Formats.OPERANDS)
@Describe(
    member = "output",
    as =
        "A struct of the real and the imaginary parts, each `[N, H, W / 2 + 1]`."
            + " `spirv.CompositeExtract` takes one out.")
@Example(
    value =
        """
        %y = spirv.Tosa.RFFT2D local_bound = false, %x : !spirv.arm.tensor<1x1x4xf32>
            -> !spirv.struct<(!spirv.arm.tensor<1x1x3xf32>, !spirv.arm.tensor<1x1x3xf32>)>""",
    given = "[1, 2, 3, 5]",
    gives = "[[[[11.0, -2.0, -3.0]]], [[[0.0, 3.0, 0.0]]]]")
@Example(
    caption = "Taking the real parts out.",
    value =
        """
        %y = spirv.Tosa.RFFT2D local_bound = false, %x : !spirv.arm.tensor<1x1x2xf32>
            -> !spirv.struct<(!spirv.arm.tensor<1x1x2xf32>, !spirv.arm.tensor<1x1x2xf32>)>
        %re = spirv.CompositeExtract %y[0 : i32]
            : !spirv.struct<(!spirv.arm.tensor<1x1x2xf32>, !spirv.arm.tensor<1x1x2xf32>)>""",
    given = "[1, 2]",
    gives = "[3.0, -1.0]")
public interface RFFT2DOp extends FourierOp {
  @Override
  default Shape partShape(Diagnostics out) {
    return MatrixShapes.realFft(inputReal().type().shape(), out);
  }

  /** Returns the real and the imaginary parts. */
  @Evaluate
  static Datum transform(Tensor input) {
    return Aggregate.of(Fourier.ofReal(input));
  }
}
