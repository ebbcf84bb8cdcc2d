package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.TosaMembers;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The convolutions and poolings, apart from their zero points. */
public final class WindowForms {
  private WindowForms() {}

  /**
   * Until LLVM 20 a product of a batch of rows with a weight for each output was an op of its own.
   */
  @Retired(
      name = "tosa.fully_connected",
      operandCounts = 3,
      with = "'tosa.conv2d' with a 1x1 kernel, or 'tosa.matmul', between two 'tosa.reshape'")
  @Example(
      value =
          "%y = tosa.fully_connected %x, %w, %bias : (tensor<1x2xf32>, tensor<3x2xf32>, tensor<3xf32>) -> tensor<1x3xf32>",
      given = {"[1, 2]", "[[1, 0], [0, 1], [3, 4]]", "[10, 20, 30]"},
      gives = "[11, 22, 41]")
  public record FullyConnected() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Diagnostics out = op.diagnostics();
      Value<TensorType> input = op.operand(0, TensorType.class);
      Value<TensorType> weight = op.operand(1, TensorType.class);
      TensorType result = op.resultType(0, TensorType.class);
      Shape rows = Sizes.ranked("input", input.type().shape(), 2, out);
      Shape weights = Sizes.ranked("weight", weight.type().shape(), 2, out);
      Shape products = Sizes.ranked("output", result.shape(), 2, out);
      long batch = Sizes.same("batch in input and output", rows.dim(0), products.dim(0), out);
      long inputs =
          Sizes.same("number of channels in input and weight", rows.dim(1), weights.dim(1), out);
      long outputs =
          Sizes.same(
              "number of channels in weight and output", weights.dim(0), products.dim(1), out);

      Parts parts = Parts.before(op);
      op.operands().set(0, parts.reshape(input, batch, 1, 1, inputs));
      op.operands().set(1, parts.reshape(weight, outputs, 1, 1, inputs));
      op.set(TosaMembers.conv2dPad(), List.of(0L, 0L, 0L, 0L));
      op.set(TosaMembers.conv2dStride(), List.of(1L, 1L));
      op.set(TosaMembers.conv2dDilation(), List.of(1L, 1L));
      op.convertResult(
          0,
          result.withShape(Shape.of(batch, 1, 1, outputs)),
          (after, image) -> parts.at(after).reshape(image, result, batch, outputs));
    }
  }

  /** Until LLVM 19 there was no {@code acc_type}, and sums were formed in the result's type. */
  @Retired
  @Example(
      """
      %y = tosa.conv2d %x, %w, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
          : (tensor<1x4x4x2xf32>, tensor<8x1x1x2xf32>, tensor<8xf32>) -> tensor<1x4x4x8xf32>""")
  public record NoAccumulator(Optional<Attribute> accType) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      if (accType.isEmpty()) {
        boolean isWide = Elements.integerWidth(op.operand(0, TensorType.class)) == Short.SIZE;
        op.set(TosaMembers.conv2dAccType(), isWide ? IntegerType.I48 : accumulator(op));
      }
    }
  }

  /** In LLVM 16 there was no {@code acc_type}. */
  @Retired
  @Example(
      """
      %y = "tosa.avg_pool2d"(%x) {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
          : (tensor<1x4x4x8xf32>) -> tensor<1x2x2x8xf32>""")
  public record NoPoolAccumulator(Optional<Attribute> accType) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      if (accType.isEmpty()) {
        op.set(TosaMembers.avgPool2dAccType(), accumulator(op));
      }
    }
  }

  /**
   * Until LLVM 20 the last window could end before the padded input did. What no window reaches is
   * cut off.
   */
  @Retired
  @Example(
      value =
          """
      %y = tosa.conv2d %x, %w, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 1, 2>}
          : (tensor<1x1x4x1xf32>, tensor<1x1x3x1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>""",
      given = {"[1, 2, 3, 4]", "1", "0"},
      gives = "[3, 9]")
  public record UnevenConvolution(List<Long> pad, List<Long> stride, List<Long> dilation)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      new LooseWindow(kernelOf(op, 1, stride.size()), pad, stride, dilation).fitConvolution(op);
    }
  }

  /**
   * Until LLVM 20 the last window could end before the padded input did. What no window reaches is
   * cut off.
   */
  @Retired
  @Example(
      """
      %y = tosa.depthwise_conv2d %x, %w, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>,
          stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>, tensor<3x3x2x1xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>""")
  public record UnevenDepthwise(List<Long> pad, List<Long> stride, List<Long> dilation)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      new LooseWindow(kernelOf(op, 0, stride.size()), pad, stride, dilation).fitConvolution(op);
    }
  }

  /**
   * Until LLVM 20 the last window could end before the padded input did. What no window reaches is
   * cut off.
   */
  @Retired
  @Example(
      value =
          """
      %y = tosa.max_pool2d %x {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>}
          : (tensor<1x1x5x1xi8>) -> tensor<1x1x2x1xi8>""",
      given = "[1, 2, 4, 3, 9]",
      gives = "[2, 4]")
  public record UnevenPooling(List<Long> kernel, List<Long> pad, List<Long> stride)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.set(TosaMembers.maxPool2dKernel(), kernel);
      new LooseWindow(kernel, pad, stride, List.of(1L, 1L)).fit(op);
    }
  }

  /**
   * Until LLVM 20 the result's shape was an attribute too. It prevailed over the padding at the
   * bottom and right.
   */
  @Retired(tolerated = "out_shape")
  @Example(
      value =
          """
      %y = tosa.transpose_conv2d %x, %w, %bias {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 1, 4, 1>,
          stride = array<i64: 1, 2>} : (tensor<1x1x2x1xf32>, tensor<1x1x3x1xf32>, tensor<1xf32>) -> tensor<1x1x4x1xf32>""",
      given = {"[1, 10]", "[1, 2, 3]", "0"},
      gives = "[1, 2, 13, 20]")
  public record OutputShape(List<Long> outShape, List<Long> outPad, List<Long> stride)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Diagnostics out = op.diagnostics();
      Sizes.requireLength("out_pad", Sizes.of(outPad), 4, out);
      Sizes.requireLength("stride", Sizes.of(stride), 2, out);
      Shape input = Sizes.ranked("input", op.operand(0, TensorType.class).type().shape(), 4, out);
      Shape result = Sizes.ranked("output", op.resultType(0, TensorType.class).shape(), 4, out);
      List<Long> kernel = kernelOf(op, 1, 2);
      List<Long> pad = new ArrayList<>(outPad);
      for (int axis = 0; axis < 2; axis++) {
        long spread =
            Sizes.multiply(Sizes.subtract(input.dim(axis + 1), 1, out), stride.get(axis), out);
        long unpadded = Sizes.add(Sizes.add(spread, kernel.get(axis), out), pad.get(2 * axis), out);
        long missing = Sizes.subtract(size(result, axis + 1), unpadded, out);
        if (Sizes.known(missing)) {
          pad.set(2 * axis + 1, missing);
        }
      }
      op.set(TosaMembers.transposeConv2dOutPad(), pad);
      op.set(TosaMembers.transposeConv2dStride(), stride);
    }

    private long size(Shape result, int dimension) {
      boolean stated = outShape.size() == result.rank() && outShape.get(dimension) > 0;
      return result.isDynamic(dimension) && stated
          ? outShape.get(dimension)
          : result.dim(dimension);
    }
  }

  /** Returns the type that is closest to the result's among those that sums may have today. */
  private static Type accumulator(EarlierOp op) {
    Type input = Elements.stored(op.operand(0, TensorType.class));
    if (input instanceof FloatType floats) {
      boolean isHalf =
          floats == FloatType.F16
              && op.resultType(0, TensorType.class).elementType() == FloatType.F16;
      return isHalf || floats.width() <= Byte.SIZE ? FloatType.F16 : FloatType.F32;
    }
    return IntegerType.I32;
  }

  /** Returns the sizes of the kernel, which start at some dimension of the weight. */
  private static List<Long> kernelOf(EarlierOp op, int first, int axes) {
    Shape weight = op.operand(1, TensorType.class).type().shape();
    long[] sizes = Sizes.ranked("weight", weight, axes + 2, op.diagnostics()).toArray();
    return Arrays.stream(sizes, first, first + axes).boxed().toList();
  }
}
