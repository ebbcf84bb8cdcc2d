package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.internal.kernel.Pooling;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.rewrite.WindowPadding;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.List;
import java.util.Optional;

/**
 * Takes the greatest element of each window of an image.
 *
 * <p>The padding never wins.
 */
@Op(name = "max_pool2d")
@LowersTo(dev.opdef.tosa.spirv.MaxPool2DOp.class)
@SameStorageType({"input", "output"})
@Formerly(QuantizedForms.MixedWithResult.class)
@Supports(type = I8, profiles = PRO_INT)
@Supports(type = I16, extensions = EXT_INT16)
@SupportsFloats
@SupportsFloat8
@Example(
    value =
        """
        %y = tosa.max_pool2d %x
            {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
            : (tensor<1x2x4x1xi8>) -> tensor<1x1x2x1xi8>""",
    given = "[1, 5, -2, -8, 3, 4, -7, -3]",
    gives = "[5, -2]")
@Example(
    caption = "With keywords, a padding, and a NaN that is ignored.",
    value =
        """
        %y = tosa.max_pool2d %x kernel([1, 2]) stride([1, 2]) pad([0, 0, 0, 1]) nan_mode<IGNORE>
            : (tensor<1x1x3x1xf32>) -> tensor<1x1x2x1xf32>""",
    given = "[nan, 2.0, -3.0]",
    gives = "[2.0, -3.0]")
public interface MaxPool2DOp extends FixedPoolingOp, NanAwareOp {
  /** A window of nothing but NaN gives NaN in either mode. */
  @Evaluate
  static Tensor max(
      Tensor input,
      @Of("kernel") List<? extends Number> kernel,
      @Of("stride") List<? extends Number> stride,
      @Of("pad") List<? extends Number> pad,
      @Of("nan_mode") NanPolicy nans) {
    return Pooling.of(input, kernel, stride, pad).max(nans);
  }

  /** Where each pixel is a window of its own, it stays as it is. */
  @Rewrite
  @Example(
      value =
          """
          %y = tosa.max_pool2d %x
              {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>}
              : (tensor<1x1x1x3xf32>) -> tensor<1x1x1x3xf32>""",
      becomes = "%x")
  default Optional<Value<?>> ofSinglePixels() {
    List<Long> ones = List.of(1L, 1L);
    Shape images = output().type().shape();
    boolean isOnePixel = AxisShapes.isUnit(images, 1) && AxisShapes.isUnit(images, 2);
    return Replacements.when(
        isOnePixel || (kernel().equals(ones) && stride().equals(ones)), input(), this);
  }

  /** A padding with a value that never wins joins the op's own. */
  @Rewrite
  @Example(
      value =
          """
          %value = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
          %padding = tosa.const_shape
              {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>}
              : () -> !tosa.shape<8>
          %p = tosa.pad %x, %padding, %value
              : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x2x1xi8>
          %y = tosa.max_pool2d %p
              {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>}
              : (tensor<1x3x2x1xi8>) -> tensor<1x2x2x1xi8>""",
      becomes =
          """
          %y = tosa.max_pool2d %x
              {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>}
              : (tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8>""")
  default Optional<MaxPool2DOp> ofPad(
      @From("input") PadOp pad,
      @From("input.padding") long[] padding,
      @From("input.pad_const") Tensor value,
      Builder builder) {
    return WindowPadding.neverWins(value, nanMode())
        ? WindowPadding.absorb(this, pad(), pad.input1(), padding, builder)
        : Optional.empty();
  }
}
