package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.ShapedType;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Strings as the elements of a tensor: {@code dense<["a", "b"]> : tensor<2x!demo.text>}. */
public final class DenseStringsAttribute implements ElementsAttribute {
  private final ShapedType type;
  private final List<String> values;

  private DenseStringsAttribute(ShapedType type, List<String> values) {
    this.type = type;
    this.values = values;
  }

  /** Returns the attribute for every element of a static shape, or for one that stands for all. */
  public static DenseStringsAttribute of(ShapedType type, List<String> values) {
    if (!type.shape().isStatic()) {
      throw new IllegalArgumentException("elements literal type must have static shape");
    }
    if (Packing.canStore(type.elementType()) && !(type.elementType() instanceof DenseElementType)) {
      throw new IllegalArgumentException("the elements of '" + type + "' are numbers, not strings");
    }
    if (values.size() != 1 && values.size() != type.shape().elementCount()) {
      throw new IllegalArgumentException(
          "'" + type + "' cannot have " + values.size() + " elements");
    }
    List<String> texts = Utf8.normalized(values);
    boolean splat = !texts.isEmpty() && Collections.frequency(texts, texts.get(0)) == texts.size();
    return new DenseStringsAttribute(type, splat ? List.of(texts.get(0)) : texts);
  }

  @Override
  public ShapedType type() {
    return type;
  }

  /** Returns whether one stored string stands for all. */
  public boolean isSplat() {
    return values.size() == 1;
  }

  /** Returns the stored strings in row-major order: one for a splat. */
  public List<String> values() {
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DenseStringsAttribute that
        && type.equals(that.type)
        && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(type, values);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
