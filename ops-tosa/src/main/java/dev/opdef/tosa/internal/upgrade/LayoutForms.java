package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.TosaMembers;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.List;

/** How the ops that move data were told where to. */
public final class LayoutForms {
  private LayoutForms() {}

  /** Until LLVM 20 the input could have rank 0. The op then did nothing. */
  @Retired
  @Example("%y = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<f32>) -> tensor<f32>")
  public record ScalarInput() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Value<TensorType> input = op.operand(0, TensorType.class);
      if (input.type().shape().equals(Shape.of())) {
        TosaOps tosa = new TosaOps(op.builder());
        op.replaceBy(tosa.identity(op.resultType(0, TensorType.class), input).results());
      }
    }
  }

  /** Until LLVM 20 the sizes were an attribute, over which the result's type prevailed. */
  @Retired(operandCounts = 1, with = "a second operand, the result of 'tosa.const_shape'")
  @Example(
      "%y = tosa.reshape %x {new_shape = array<i64: 3, -1>} : (tensor<2x3xf32>) -> tensor<3x2xf32>")
  public record NewShape(List<Long> newShape) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Shape result = op.resultType(0, TensorType.class).shape();
      long[] sizes =
          newShape.stream().mapToLong(size -> size == -1 ? Shape.DYNAMIC : size).toArray();
      if (result.isStatic()) {
        sizes = result.toArray();
      } else if (result.hasRank() && result.rank() == sizes.length) {
        for (int i = 0; i < sizes.length; i++) {
          sizes[i] = result.isDynamic(i) ? sizes[i] : result.dim(i);
        }
      }
      op.operands().add(Parts.before(op).newShape(op.operand(0, TensorType.class), sizes));
    }
  }

  /** Until LLVM 20 the start and the size were attributes. */
  @Retired(
      operandCounts = 1,
      with = "the operands 'start' and 'size', each the result of 'tosa.const_shape'")
  @Example(
      value =
          "%y = tosa.slice %x {size = array<i64: 2>, start = array<i64: 1>} : (tensor<4xi8>) -> tensor<2xi8>",
      given = "[1, 2, 3, 4]",
      gives = "[2, 3]")
  public record SliceAttributes(List<Long> start, List<Long> size) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Parts parts = Parts.before(op);
      op.operands().add(parts.shape(Sizes.of(start)));
      op.operands().add(parts.shape(Parts.written(Sizes.of(size))));
    }
  }

  /** Until LLVM 19 the multiples were an attribute. */
  @Retired(operandCounts = 1, with = "a second operand, the result of 'tosa.const_shape'")
  @Example(
      "%y = tosa.tile %x {multiples = array<i64: 2, 1>} : (tensor<2x3xf32>) -> tensor<4x3xf32>")
  public record Multiples(List<Long> multiples) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.operands().add(Parts.before(op).shape(Parts.written(Sizes.of(multiples))));
    }
  }

  /** Until LLVM 20 the permutation was an operand. It can be upgraded if that is a constant. */
  @Retired(operandCounts = 2, with = "the attribute 'perms'")
  @Example(
      """
      %perms = "tosa.const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
      %y = tosa.transpose %x, %perms : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>""")
  public record PermsOperand() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      long[] perms = Parts.before(op).integersOf("'perms'", op.operands().remove(1));
      op.diagnostics()
          .require(
              Arrays.stream(perms).allMatch(axis -> axis == (int) axis),
              "needs a permutation, but got %s",
              Sizes.text(perms));
      op.set(
          TosaMembers.transposePerms(), Arrays.stream(perms).mapToObj(axis -> (int) axis).toList());
    }
  }

  /** Until LLVM 19 the padding was a tensor. It can be upgraded if that is a constant. */
  @Retired
  @Example(
      value =
          """
      %padding = "tosa.const"() {value = dense<[[1, 2]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
      %y = tosa.pad %x, %padding : (tensor<1xf32>, tensor<1x2xi32>) -> tensor<4xf32>""",
      given = "[7]",
      gives = "[0, 7, 0, 0]")
  public record PaddingTensor() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Value<Type> padding = op.operand(1, Type.class);
      if (padding.type() instanceof TensorType) {
        Parts parts = Parts.before(op);
        op.operands().set(1, parts.shape(parts.integersOf("'padding'", padding)));
      }
    }
  }

  /**
   * Until LLVM 20 scale, offset and border were attributes, and the border did not have to give the
   * result's size.
   */
  @Retired(
      operandCounts = 1,
      with = "the operands 'scale', 'offset' and 'border', each the result of 'tosa.const_shape'")
  @Example(
      value =
          """
      %y = tosa.resize %x {border = array<i64: 0, 0>, mode = "NEAREST_NEIGHBOR", offset = array<i64: 0, -1>,
          scale = array<i64: 1, 1, 4, 2>} : (tensor<1x1x2x1xi8>) -> tensor<1x1x4x1xi8>""",
      given = "[1, 2]",
      gives = "[1, 1, 2, 2]")
  public record ResizeAttributes(List<Long> scale, List<Long> offset, List<Long> border)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Diagnostics out = op.diagnostics();
      Sizes.requireLength("scale", Sizes.of(scale), 4, out);
      Sizes.requireLength("offset", Sizes.of(offset), 2, out);
      Sizes.requireLength("border", Sizes.of(border), 2, out);
      Sizes.requireAtLeast("scale", Sizes.of(scale), 1, out);
      Shape input = Sizes.ranked("input", op.operand(0, TensorType.class).type().shape(), 4, out);
      Shape result = Sizes.ranked("output", op.resultType(0, TensorType.class).shape(), 4, out);
      Parts parts = Parts.before(op);
      op.operands().add(parts.shape(Sizes.of(scale)));
      op.operands().add(parts.shape(Sizes.of(offset)));
      op.operands()
          .add(parts.shape(exactBorder(0, input, result, out), exactBorder(1, input, result, out)));
    }

    /** The border decides only how many elements there are, and none of their values. */
    private long exactBorder(int axis, Shape input, Shape result, Diagnostics out) {
      long scaled =
          Sizes.multiply(Sizes.subtract(input.dim(axis + 1), 1, out), scale.get(2 * axis), out);
      long reach = Sizes.subtract(scaled, offset.get(axis), out);
      if (!Sizes.known(reach)) {
        return border.get(axis);
      }
      long step = scale.get(2 * axis + 1);
      long steps =
          result.isDynamic(axis + 1)
              ? Sizes.add(reach, border.get(axis), out) / step
              : result.dim(axis + 1) - 1;
      return Sizes.subtract(Sizes.multiply(steps, step, out), reach, out);
    }
  }
}
