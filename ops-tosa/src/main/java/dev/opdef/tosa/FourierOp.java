package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Group;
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

/** A Fourier transform over the last two dimensions, whose sizes are powers of two. */
@Group("Tensor operators")
@Pure
@SameOperandsAndResultElementType
@Column(
    role = TYPE,
    of = {"input_real", "output_real", "output_imag"})
public interface FourierOp extends TosaOp {
  /** The real parts, as [N, H, W]. */
  @Operand
  @Tensor3D
  Value<TensorType> inputReal();

  /**
   * Whether the error of each result is bounded by its own inputs alone, which rules out fast
   * algorithms.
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

  /** Checks that the elements are floats. */
  @Verify
  default void verifyFloats(Diagnostics out) {
    out.require(Elements.isFloat(outputReal()), "requires a floating point type");
  }

  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requirePlane(inputReal().type().shape(), "H", "W", level, out);
  }
}
