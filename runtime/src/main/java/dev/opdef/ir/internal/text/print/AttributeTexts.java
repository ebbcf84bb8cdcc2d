package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of small attributes that were printed lately. A newer one takes an older one's slot.
 */
final class AttributeTexts {
  private static final int SLOT_BITS = 12;
  private static final int MAX_ELEMENTS = 16;

  private final @Nullable Attribute[] attributes = new Attribute[1 << SLOT_BITS];
  private final byte[][] texts = new byte[1 << SLOT_BITS][];

  /** Returns whether an attribute is quicker to look up than to print. */
  static boolean isWorthKeeping(Attribute attribute) {
    return attribute instanceof FloatAttribute
        || (attribute instanceof DenseArrayAttribute array && array.size() <= MAX_ELEMENTS)
        || (attribute instanceof DenseElementsAttribute dense
            && (dense.isSplat() || dense.size() <= MAX_ELEMENTS));
  }

  byte @Nullable [] get(Attribute attribute) {
    int slot = slotOf(attribute);
    return attribute.equals(attributes[slot]) ? texts[slot] : null;
  }

  void put(Attribute attribute, byte[] text) {
    int slot = slotOf(attribute);
    attributes[slot] = attribute;
    texts[slot] = text;
  }

  private static int slotOf(Attribute attribute) {
    return (attribute.hashCode() * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
  }
}
