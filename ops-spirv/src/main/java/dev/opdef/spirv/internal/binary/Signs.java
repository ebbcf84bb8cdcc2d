package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.type.ArmTensorType;

/** Changes the sign of 32-bit constants, for attributes that have no sign of their own to keep. */
public final class Signs {
  /** The type of a signed word. */
  public static final IntegerType SIGNED = IntegerType.signed(32);

  private Signs() {}

  /** Returns an integer as a binary means it: without a sign, unless its type is signed. */
  public static long valueOf(IntegerAttribute number) {
    IntegerType type = (IntegerType) number.type();
    return type.isSigned()
        ? number.longValue()
        : number.longValue() & (-1L >>> (Long.SIZE - type.width()));
  }

  /** Returns whether a constant is a signed word, or a tensor of them. */
  public static boolean isSigned(Attribute constant) {
    return constant instanceof TypedAttribute typed
        && ShapedType.elementTypeOrSelf(typed.type()).equals(SIGNED);
  }

  /**
   * Returns an integer, or a tensor of words, with another type of word; anything else as it is.
   */
  public static Attribute retyped(Attribute constant, IntegerType word) {
    if (constant instanceof IntegerAttribute number) {
      return IntegerAttribute.ofBits(word, number.longValue());
    }
    if (constant instanceof DenseElementsAttribute dense
        && dense.type() instanceof ArmTensorType tensor
        && tensor.elementType() instanceof IntegerType element
        && element.width() == word.width()) {
      ArmTensorType type = SpirvTypes.armTensor(tensor.shape(), word);
      return dense.isSplat()
          ? DenseElementsAttribute.splat(type, retyped(dense.elementAt(0), word))
          : DenseElementsAttribute.ofBuffer(type, dense.asByteBuffer());
    }
    return constant;
  }
}
