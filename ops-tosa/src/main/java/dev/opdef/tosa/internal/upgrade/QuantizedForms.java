package dev.opdef.tosa.internal.upgrade;

import dev.opdef.core.quant.QuantizedType;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.TosaMembers;
import dev.opdef.tosa.internal.Elements;
import java.util.Arrays;

/** Where a quantized type could once stand for any other with the same integers behind it. */
public final class QuantizedForms {
  private QuantizedForms() {}

  /** Until LLVM 20 the data of a quantized constant could be integers of any sign and width. */
  @Retired
  @Example(
      """
      %y = "tosa.const"() {value = dense<[1, -1]> : tensor<2xi8>}
          : () -> tensor<2x!quant.uniform<u8:f32, 0.5:128>>""")
  public record LooseStorage(ElementsAttribute values) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      if (op.resultType(0, TensorType.class).elementType() instanceof QuantizedType quantized
          && Elements.stored(quantized) instanceof IntegerType needed
          && values.type() instanceof TensorType given
          && given.elementType() instanceof IntegerType held
          && !held.equals(needed)) {
        TensorType type = given.withElementType(needed);
        op.set(
            TosaMembers.constValues(),
            held.width() == needed.width()
                ? withSameBits(type)
                : withSameNumbers(type, IntegerRange.of(needed)));
      }
    }

    private ElementsAttribute withSameBits(TensorType type) {
      if (values instanceof DenseResourceAttribute resource) {
        return resource
            .blob()
            .map(blob -> DenseResourceAttribute.of(type, resource.name(), blob))
            .orElseGet(() -> DenseResourceAttribute.elided(type, resource.name()));
      }
      return values instanceof DenseElementsAttribute dense
          ? DenseElementsAttribute.ofBuffer(type, dense.asByteBuffer())
          : values;
    }

    /** Data that does not fit is left for the verifier to refuse. */
    private ElementsAttribute withSameNumbers(TensorType type, IntegerRange range) {
      if (!(values instanceof DenseElementsAttribute dense)) {
        return values;
      }
      long[] numbers = dense.isSplat() ? new long[] {dense.longAt(0)} : dense.toLongArray();
      if (!Arrays.stream(numbers).allMatch(range::contains)) {
        return values;
      }
      return dense.isSplat()
          ? DenseElementsAttribute.splat(type, IntegerAttribute.of(type.elementType(), numbers[0]))
          : DenseElementsAttribute.ofLongs(type, numbers);
    }
  }

  /**
   * Until LLVM 20 an operand could be quantized otherwise than the result. A cast keeps its
   * integers.
   */
  @Retired
  @Example(
      """
      %y = tosa.reshape %x {new_shape = array<i64: 1, 2>}
          : (tensor<2xi8>) -> tensor<1x2x!quant.uniform<i8:f32, 0.5>>""")
  public record MixedWithResult() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Type result = op.resultType(0, TensorType.class).elementType();
      for (int i = 0; i < op.operands().size(); i++) {
        align(op, i, result);
      }
    }
  }

  /** In LLVM 16 the operands could be quantized in two ways. A cast keeps the integers. */
  @Retired
  @Example(
      """
      %y = "tosa.maximum"(%a, %b) : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xi8>) -> tensor<2xi8>""")
  public record MixedOperands() implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      align(op, 0, op.resultType(0, TensorType.class).elementType());
      align(op, 1, op.operand(0, TensorType.class).type().elementType());
    }
  }

  /** Gives an operand an element type, if that stores the same integers as its own. */
  static void align(EarlierOp op, int index, Type element) {
    if (op.operand(index, Type.class).type() instanceof TensorType type
        && Elements.stored(type.elementType()).equals(Elements.stored(element))) {
      op.operands().set(index, Parts.before(op).cast(op.operand(index, TensorType.class), element));
    }
  }
}
