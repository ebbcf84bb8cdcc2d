package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Extension.EXT_INT4;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I4;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.ACCUMULATOR;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;
import static dev.opdef.tosa.dsl.Role.WEIGHT;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersAs;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Accumulator;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor1D;
import dev.opdef.tosa.dsl.ZeroPoint;
import dev.opdef.tosa.dsl.ZeroPointTensor;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.WindowShapes;
import dev.opdef.tosa.internal.upgrade.WindowForms;
import dev.opdef.tosa.internal.upgrade.ZeroPointForms;
import dev.opdef.tosa.spirv.AccumulatingOp;
import dev.opdef.tosa.spirv.rule.ToAccType;
import java.util.List;

/** An op that sums products of an input and a sliding weight, and adds a bias. */
@Costly
@Group("Tensor operators")
@ZeroPoint(of = "input", is = "input_zp")
@ZeroPoint(of = "weight", is = "weight_zp")
@Formerly({ZeroPointForms.OfConvolution.class, WindowForms.NoAccumulator.class})
@Column(role = TYPE, of = "input")
@Column(role = WEIGHT, of = "weight")
@Column(role = ACCUMULATOR, of = "acc_type")
@Column(
    role = OUTPUT,
    of = {"bias", "output"})
@Supports(type = I8, weight = I8, accumulator = I32, output = I32, profiles = PRO_INT)
@Supports(type = I8, weight = I4, accumulator = I32, output = I32, extensions = EXT_INT4)
@Supports(type = I16, weight = I8, accumulator = I48, output = I48, extensions = EXT_INT16)
@Supports(type = F8E4M3, weight = F8E4M3, accumulator = F16, output = F16, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, weight = F8E5M2, accumulator = F16, output = F16, extensions = EXT_FP8E5M2)
@Supports(
    type = F16,
    weight = F16,
    accumulator = {F16, F32},
    output = F16,
    profiles = PRO_FP)
@Supports(type = BF16, weight = BF16, accumulator = F32, output = BF16, extensions = EXT_BF16)
@Supports(type = F32, weight = F32, accumulator = F32, output = F32, profiles = PRO_FP)
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
public interface ConvolutionOp extends TensorOp {
  /** The images, with the batch first and the channels last. */
  @Operand
  @NumberTensor
  Value<TensorType> input();

  /** The kernels. */
  @Operand
  @NumberTensor
  Value<TensorType> weight();

  /**
   * What is added to each output channel, {@code [OC]}, or to all of them, {@code [1]}. The builder
   * gives the result its element type.
   */
  @Operand
  @Tensor1D
  Value<TensorType> bias();

  /** The zero point of {@code input}, which is taken off each of its elements. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> inputZp();

  /** The zero point of {@code weight}, which is taken off each of its elements. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> weightZp();

  /** The type in which the sums are formed, such as {@code i32} or {@code f32}. */
  @Attr
  @Accumulator
  @LowersAs(by = ToAccType.class, in = AccumulatingOp.class)
  Type accType();

  /**
   * Whether a device must keep each result's rounding error small beside the inputs of that result
   * alone. That rules out fast transforms such as Winograd's.
   */
  @Attr
  @Default(value = "false", stored = false)
  boolean localBound();

  @Override
  default Type outputElementType() {
    return Elements.of(bias());
  }

  /**
   * {@code input} and {@code weight} both hold integers, or neither does.
   *
   * <p>If {@code bias} and {@code output} hold floats, they hold the same type.
   *
   * <p>{@code acc_type} is {@code i32} for an input of 8-bit integers, {@code i48} for 16-bit
   * integers, and {@code f32} for {@code f32}. It is {@code bf16} or {@code f32} for {@code bf16}
   * and block-scaled types, and also {@code f16} for other floats.
   */
  @Verify
  default void verifyElementTypes(Diagnostics out) {
    out.require(
        (Elements.integerWidth(input()) > 0) == (Elements.integerWidth(weight()) > 0),
        "needs integers in both input and weight or in neither, but got %s and %s",
        Elements.of(input()),
        Elements.of(weight()));
    out.require(
        !Elements.isFloat(bias())
            || !Elements.isFloat(output())
            || Elements.of(bias()).equals(Elements.of(output())),
        "needs the same element type in bias and output, but got %s and %s",
        Elements.of(bias()),
        Elements.of(output()));
    Elements.requireAccumulator(accType(), accumulators(), input(), out);
  }

  private List<Type> accumulators() {
    Type element = Elements.stored(input());
    if (element instanceof IntegerType integer) {
      return integer.width() == 8 || integer.width() == 16
          ? List.of(Elements.widened(input()))
          : List.of();
    }
    if (element == FloatType.F32) {
      return List.of(FloatType.F32);
    }
    return element == FloatType.BF16 || element instanceof BlockScaledType
        ? List.of(FloatType.BF16, FloatType.F32)
        : List.of(FloatType.F16, FloatType.BF16, FloatType.F32);
  }

  /** {@code input} and {@code weight} have the same {@code IC}. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    if (weight().type().hasRank()) {
      WindowShapes.requireInputChannels(
          input().type().shape(), weight().type().shape(), weight().type().rank() - 1, out);
    }
  }
}
