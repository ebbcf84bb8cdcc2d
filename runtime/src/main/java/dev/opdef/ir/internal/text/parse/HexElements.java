package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.type.ShapedType;
import org.jspecify.annotations.Nullable;

/** How the bytes of a hexadecimal literal map to elements. */
final class HexElements {
  private HexElements() {}

  /**
   * Returns the data with whole bytes for each element, or null if its size does not fit the type.
   */
  static byte @Nullable [] unpack(ShapedType type, Packing packing, byte[] data) {
    long count = type.shape().elementCount();
    int stride = packing.size() * Packing.partsOf(type.elementType());
    if (packing.width() == 1 && stride == 1) {
      return booleans(count, packing, data);
    }
    boolean fits =
        data.length == stride
            || (stride > 0 && data.length % stride == 0 && data.length / stride == count);
    return fits ? data : null;
  }

  /** MLIR 22 packs eight booleans into a byte, and later versions give each a byte of its own. */
  private static byte @Nullable [] booleans(long count, Packing packing, byte[] data) {
    if (data.length == 1 && (data[0] == 0 || data[0] == -1 || count == 1)) {
      return new byte[] {(byte) (data[0] == 0 ? 0 : 1)};
    }
    if (data.length == (count + Byte.SIZE - 1) / Byte.SIZE) {
      byte[] unpacked = packing.allocate(count);
      for (int i = 0; i < unpacked.length; i++) {
        unpacked[i] = (byte) ((data[i / Byte.SIZE] >> (i % Byte.SIZE)) & 1);
      }
      return unpacked;
    }
    for (byte value : data) {
      if (value != 0 && value != 1) {
        return null;
      }
    }
    return data.length == count || data.length == 1 ? data : null;
  }
}
