package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.internal.binary.Signs;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.Extent;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an array type takes from the module's other arrays. */
final class ArrayTypes {
  private final Map<ArrayType, Integer> counts = new HashMap<>();
  private final Map<Integer, Integer> copies = new HashMap<>();
  private @Nullable Type lengthType;

  /** Returns the type of the constants that give plain lengths. */
  Type lengthType() {
    return lengthType == null ? IntegerType.I32 : lengthType;
  }

  /** The first length sets the module's usual type, which the text then need not repeat. */
  Extent length(Attribute constant) {
    if (!(constant instanceof IntegerAttribute number)) {
      return new Extent(constant);
    }
    if (lengthType == null) {
      lengthType = number.type();
    }
    long value = Signs.valueOf(number);
    if (number.type().equals(lengthType) && value <= Integer.MAX_VALUE) {
      return Extent.of(value);
    }
    IntegerType type = (IntegerType) number.type();
    return new Extent(
        type.isSigned()
            ? number
            : IntegerAttribute.ofBits(IntegerType.unsigned(type.width()), value));
  }

  /** Returns an array that differs from the equal ones of other ids. */
  ArrayType apart(int id, ArrayType array) {
    int copy = copies.computeIfAbsent(id, unused -> counts.merge(array, 1, Integer::sum) - 1);
    return SpirvTypes.array(array.length(), array.elementType(), copy, array.decorations());
  }
}
