package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.shape.MatrixShapes;

/** A Fourier transform over the last two dimensions, whose sizes are powers of two. */
@Group("Tensor operators")
@Pure
@SameOperandsAndResultElementType
@Column(
    role = TYPE,
    of = {"input_real", "output_real", "output_imag"})
@Obeys(MatrixShapes.FOURIER)
public interface FourierOp extends TosaOp {
  /** The real parts, {@code [N, H, W]}. */
  @Operand
  @Tensor3D
  Value<TensorType> inputReal();

  /**
   * Whether a device must keep each result's rounding error small beside the inputs of that result
   * alone. That rules out fast transforms such as Winograd's.
   */
  @Attr
  @Default(value = "false", stored = false)
  boolean localBound();

  /** The real parts of the transform. */
  @Result(hint = "output_real")
  @Tensor3D
  Value<TensorType> outputReal();

  /** The imaginary parts of the transform. */
  @Result(hint = "output_imag")
  @Tensor3D
  Value<TensorType> outputImag();

  /** The elements are floats. */
  @Verify
  default void verifyFloats(Diagnostics out) {
    out.require(Elements.isFloat(outputReal()), "requires a floating point type");
  }

  /** {@code H} and {@code W} are at most {@code MAX_KERNEL} (8192 at level 8k). */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requirePlane(inputReal().type().shape(), "H", "W", level, out);
  }
}
