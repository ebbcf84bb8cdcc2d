package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.Elements;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What the operands of elementwise ops were once allowed to be. */
public final class ElementwiseForms {
  private ElementwiseForms() {}

  /**
   * Until LLVM 19 the operands could have unequal ranks. The lower one is reshaped, with sizes of 1
   * in front. A result of a still higher rank is tiled.
   */
  @Retired
  @Example(
      value = "%y = tosa.add %a, %b : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2x2xi32>",
      given = {"[[1, 2], [3, 4]]", "[10, 20]"},
      gives = "[[11, 22], [13, 24]]")
  @Example(
      value = "%y = tosa.add %a, %b : (tensor<i32>, tensor<2xi32>) -> tensor<2x2xi32>",
      given = {"1", "[10, 20]"},
      gives = "[[11, 21], [11, 21]]")
  public record UnequalRanks() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      equalizeRanks(op, 2);
    }
  }

  /**
   * Until LLVM 19 the operands could have unequal ranks. The lower ones are reshaped, with sizes of
   * 1 in front.
   */
  @Retired
  @Example(
      "%y = tosa.select %mask, %a, %b : (tensor<3xi1>, tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>")
  public record UnequalChoices() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      equalizeRanks(op, 3);
    }
  }

  /**
   * Until LLVM 19 the shift was an attribute, and in LLVM 20 it could be left out. Integers of any
   * widths were multiplied at the result's.
   */
  @Retired(operandCounts = 2, with = "a third operand, a tensor<1xi8>")
  @Example(
      value =
          "%y = tosa.mul %a, %b {shift = 2 : i8} : (tensor<2xi8>, tensor<2xi16>) -> tensor<2xi32>",
      given = {"[5, -128]", "[3, 1000]"},
      gives = "[4, -32000]")
  public record ShiftAttribute(Optional<Long> shift) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Parts parts = Parts.before(op);
      long bits = shift.orElse(0L);
      Value<TensorType> left = op.operand(0, TensorType.class);
      Value<TensorType> right = op.operand(1, TensorType.class);
      int narrow = Math.min(Elements.integerWidth(left), Elements.integerWidth(right));
      int wide = Math.max(Elements.integerWidth(left), Elements.integerWidth(right));
      if (op.resultType(0, TensorType.class).elementType() instanceof IntegerType product
          && narrow > 0
          && wide <= product.width()) {
        // MLIR takes no quantized operand for a product of plain integers.
        Type common = narrow < wide || bits != 0 ? product : Elements.stored(left);
        op.operands().set(0, parts.cast(left, common));
        op.operands().set(1, parts.cast(right, common));
      }
      op.operands().add(parts.scalar("shift", IntegerType.I8, bits));
    }
  }

  private static void equalizeRanks(EarlierOp op, int count) {
    List<Value<TensorType>> operands =
        IntStream.range(0, count).mapToObj(i -> op.operand(i, TensorType.class)).toList();
    Shape result = op.resultType(0, TensorType.class).shape();
    int highest =
        operands.stream()
            .map(Value::type)
            .filter(TensorType::hasRank)
            .mapToInt(TensorType::rank)
            .max()
            .orElse(0);
    int rank = result.hasRank() ? Math.max(highest, result.rank()) : highest;
    for (int i = 0; i < count; i++) {
      TensorType type = operands.get(i).type();
      if (type.hasRank() && type.rank() < rank) {
        LongStream ones = LongStream.generate(() -> 1).limit(rank - type.rank());
        long[] sizes = LongStream.concat(ones, Arrays.stream(type.shape().toArray())).toArray();
        op.operands().set(i, Parts.before(op).reshape(operands.get(i), sizes));
      }
    }
    if (rank > highest && operands.stream().allMatch(operand -> operand.type().hasRank())) {
      repeatInFront(op, rank - highest);
    }
  }

  /** The result could have dimensions in front that no operand had. */
  private static void repeatInFront(EarlierOp op, int dimensions) {
    TensorType result = op.resultType(0, TensorType.class);
    long[] sizes = result.shape().toArray();
    long[] multiples = new long[sizes.length];
    Arrays.fill(multiples, 1);
    for (int i = 0; i < dimensions; i++) {
      if (sizes[i] > 1) {
        multiples[i] = sizes[i];
        sizes[i] = 1;
      }
    }
    if (!Shape.of(sizes).equals(result.shape())) {
      Parts parts = Parts.before(op);
      Value<ShapeType> times = parts.shape(multiples);
      op.convertResult(
          0,
          result.withShape(Shape.of(sizes)),
          (after, once) -> new TosaOps(after).tile(result, once, times).output());
    }
  }
}
