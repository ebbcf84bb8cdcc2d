package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_FFT;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.internal.kernel.Fourier;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import java.util.List;
import java.util.stream.Stream;

/**
 * Computes the 2D Fourier transform of complex numbers, or its inverse.
 *
 * <p>Neither direction divides by the number of elements.
 */
@Op(name = "fft2d")
@SameOperandsAndResultShape
@Order({"input_real", "input_imag", "inverse"})
@Column(role = TYPE, of = "input_imag")
@Supports(type = F32, extensions = EXT_FFT)
@Describe(member = "output_real", as = "The real parts of the transform, `[N, H, W]`.")
@Describe(member = "output_imag", as = "The imaginary parts of the transform, `[N, H, W]`.")
@Example(
    value =
        """
        %re, %im = tosa.fft2d %x_re, %x_im {inverse = false}
            : (tensor<1x1x4xf32>, tensor<1x1x4xf32>)
            -> (tensor<1x1x4xf32>, tensor<1x1x4xf32>)""",
    given = {"[1, 2, 3, 5]", "[0, 0, 0, 1]"},
    gives = {"[[[11.0, -3.0, -3.0, -1.0]]]", "[[[1.0, 3.0, -1.0, -3.0]]]"})
@Example(
    caption = "The inverse gives the input back, `H * W` times as large.",
    value =
        """
        %re, %im = tosa.fft2d %x_re, %x_im {inverse = true, local_bound = true}
            : (tensor<1x1x2xf32>, tensor<1x1x2xf32>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>)""",
    given = {"[3, -1]", "[1, 1]"},
    gives = {"[2.0, 4.0]", "[2.0, 0.0]"})
public interface Fft2DOp extends FourierOp {
  /** The imaginary parts, {@code [N, H, W]}. */
  @Operand
  @Tensor3D
  Value<TensorType> inputImag();

  /** Whether to go from frequencies back to images, which turns the sign of each angle. */
  @Attr
  boolean inverse();

  /** Returns the types of the two parts. */
  @Infer(shapesOnly = true)
  default List<TensorType> inferOutputs(Diagnostics out) {
    return Stream.of(inputReal().type(), inputImag().type())
        .map(part -> part.withShape(MatrixShapes.fft(part.shape(), out)))
        .toList();
  }

  /** Returns the real and the imaginary parts. */
  @Evaluate
  static List<Tensor> transform(Tensor real, Tensor imaginary, @Of("inverse") boolean inverse) {
    return Fourier.ofComplex(real, imaginary, inverse);
  }
}
