package dev.opdef.ir.internal.number;

import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.type.ShapedType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** How the bytes of a hexadecimal literal, and of dense data in bytecode, map to elements. */
public final class RawElements {
  private RawElements() {}

  /**
   * Returns the data with whole bytes for each element, or null if its size does not fit the type.
   */
  public static byte @Nullable [] unpack(ShapedType type, Packing packing, byte[] data) {
    long count = type.shape().elementCount();
    int stride = packing.size() * Packing.partsOf(type.elementType());
    if (areBits(type)) {
      return booleans(count, packing, data);
    }
    boolean fits =
        data.length == stride
            || (stride > 0 && data.length % stride == 0 && data.length / stride == count);
    return fits ? data : null;
  }

  /** Returns the bytes that MLIR 22 holds for dense data. */
  public static ByteBuffer of(DenseElementsAttribute dense) {
    return areBits(dense.type()) ? packBits(dense) : dense.asByteBuffer();
  }

  /** Refuses elements that are wider than input may have them. */
  public static void checkWidth(Packing packing) {
    if (packing.width() > Limits.MAX_ELEMENT_WIDTH) {
      throw new IllegalArgumentException(
          "the elements of dense data are limited to " + Limits.MAX_ELEMENT_WIDTH + " bits");
    }
  }

  /** Returns whether the elements lie eight to a byte. */
  public static boolean areBits(ShapedType type) {
    return Packing.of(type.elementType()).width() == 1 && Packing.partsOf(type.elementType()) == 1;
  }

  private static ByteBuffer packBits(DenseElementsAttribute booleans) {
    ByteBuffer values = booleans.asByteBuffer();
    if (booleans.isSplat()) {
      return ByteBuffer.wrap(new byte[] {(byte) -(values.get(0) & 1)});
    }
    byte[] bits = new byte[(values.limit() + Byte.SIZE - 1) / Byte.SIZE];
    for (int i = 0; i < values.limit(); i++) {
      bits[i / Byte.SIZE] |= (byte) ((values.get(i) & 1) << (i % Byte.SIZE));
    }
    return ByteBuffer.wrap(bits);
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
