package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import java.util.Collections;
import java.util.List;

/** Says where the elements of a memref lie. */
public final class Layouts {
  private Layouts() {}

  /** Returns the layout as strides and an offset, or reports that it has none. */
  public static StridedLayoutAttribute strides(MemRefType type, Diagnostics out) {
    return type.strides()
        .orElseThrow(
            () -> out.error("needs a layout of strides, which '" + type + "' does not have"));
  }

  /** Returns whether the layout maps each position to itself, as {@code strided<[1]>} does too. */
  public static boolean isIdentity(MemRefType type) {
    return type.layout().map(new StridedLayoutAttribute(List.of(1L), 0)::equals).orElse(true);
  }

  public static void requireIdentity(MemRefType type, Diagnostics out) {
    out.require(isIdentity(type), "needs the identity layout, which '%s' does not have", type);
  }

  public static void requireSameMemorySpace(MemRefType one, MemRefType other, Diagnostics out) {
    out.require(
        one.memorySpace().equals(other.memorySpace()),
        "needs the same memory space in '%s' and '%s'",
        one,
        other);
  }

  /** Returns how many numbers the layout leaves open. */
  public static int symbolCount(MemRefType type) {
    Attribute layout = type.layout().orElse(null);
    if (layout instanceof StridedLayoutAttribute strided) {
      return Collections.frequency(strided.strides(), Shape.DYNAMIC)
          + (Extents.isStatic(strided.offset()) ? 0 : 1);
    }
    return layout instanceof AffineMapAttribute map ? map.symbolCount() : 0;
  }

  /** Returns the type of a shape with the element type and the memory space of {@code source}. */
  public static MemRefType withShape(MemRefType source, Shape shape) {
    MemRefType plain = MemRefType.of(shape, source.elementType());
    return source.memorySpace().map(plain::withMemorySpace).orElse(plain);
  }
}
