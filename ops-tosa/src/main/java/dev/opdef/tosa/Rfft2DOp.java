package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_FFT;
import static dev.opdef.tosa.dsl.DataType.F32;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Fourier;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import java.util.List;

/**
 * Computes the 2D Fourier transform of real numbers.
 *
 * <p>The transform is symmetric, so only the first W / 2 + 1 columns are given.
 */
@Op(name = "rfft2d")
@Supports(type = F32, extensions = EXT_FFT)
@Describe(member = "output_real", as = "The real parts of the transform, `[N, H, W / 2 + 1]`.")
@Describe(member = "output_imag", as = "The imaginary parts of the transform, `[N, H, W / 2 + 1]`.")
@Example(
    value =
        """
        %re, %im = tosa.rfft2d %x : (tensor<1x1x4xf32>)
            -> (tensor<1x1x3xf32>, tensor<1x1x3xf32>)""",
    given = "[1, 2, 3, 5]",
    gives = {"[[[11.0, -2.0, -3.0]]]", "[[[0.0, 3.0, 0.0]]]"})
public interface Rfft2DOp extends FourierOp {
  /** Returns the types of the two parts. */
  @Infer(shapesOnly = true)
  default List<TensorType> inferOutputs(Diagnostics out) {
    TensorType part =
        TensorType.of(
            MatrixShapes.realFft(inputReal().type().shape(), out), Elements.of(inputReal()));
    return List.of(part, part);
  }

  @Override
  default boolean hasCertainShape() {
    return inputReal().type().hasRank();
  }

  /** Returns the real and the imaginary parts. */
  @Evaluate
  static List<Tensor> transform(Tensor input) {
    return Fourier.ofReal(input);
  }
}
