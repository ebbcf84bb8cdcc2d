package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of attributes of any kinds: {@code [1, "two", unit]}. */
public final class ArrayAttribute extends Nested implements Attribute {
  private final List<Attribute> elements;
  private int hash;

  private ArrayAttribute(List<Attribute> elements) {
    super(Heights.wrapping(elements, null));
    this.elements = elements;
  }

  /** Returns the array of these attributes. */
  public static ArrayAttribute of(List<? extends Attribute> elements) {
    return new ArrayAttribute(List.copyOf(elements));
  }

  /** Returns the attributes in the array. */
  public List<Attribute> elements() {
    return elements;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ArrayAttribute that && elements.equals(that.elements));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = Hashes.ofList(elements);
    }
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
