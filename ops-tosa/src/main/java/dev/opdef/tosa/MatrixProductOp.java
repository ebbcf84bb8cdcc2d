package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;
import static dev.opdef.tosa.dsl.Role.WEIGHT;

import dev.opdef.core.quant.QuantizedType;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.dsl.ZeroPoint;
import dev.opdef.tosa.dsl.ZeroPointTensor;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** A product of two batches of matrices. */
@Costly
@Group("Tensor operators")
@Where(members = "output", is = Tensor3D.class)
@ZeroPoint(of = "a", is = "a_zp")
@ZeroPoint(of = "b", is = "b_zp")
@Column(role = TYPE, of = "a")
@Column(role = WEIGHT, of = "b")
@Column(role = OUTPUT, of = "output")
@Describe(
    member = "output",
    as = "The products, `[N, H, W]`. The sums are formed in its element type.")
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
public interface MatrixProductOp extends ConvertingOp {
  /** The left matrices, {@code [N, H, C]}. */
  @Operand
  @Tensor3D
  Value<TensorType> a();

  /** The right matrices. */
  @Operand
  @Tensor3D
  Value<TensorType> b();

  /** The zero point of {@code a}, which is taken off each of its elements. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> aZp();

  /** The zero point of {@code b}, which is taken off each of its elements. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> bZp();

  /**
   * If one of {@code a} and {@code b} has a quantized type, the other has one of the same width.
   */
  @Verify
  default void verifyQuantization(Diagnostics out) {
    boolean left = Elements.of(a()) instanceof QuantizedType;
    boolean right = Elements.of(b()) instanceof QuantizedType;
    out.require(
        left == right && (!left || Elements.integerWidth(a()) == Elements.integerWidth(b())),
        "needs a and b to be quantized to the same width or not at all, but got %s and %s",
        Elements.of(a()),
        Elements.of(b()));
  }
}
