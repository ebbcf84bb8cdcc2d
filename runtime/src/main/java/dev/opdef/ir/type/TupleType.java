package dev.opdef.ir.type;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fixed sequence of types: {@code tuple<i32, f32>}. */
public final class TupleType extends Nested implements Type {
  private final List<Type> elements;
  private final int hash;

  private TupleType(List<Type> elements) {
    super(Heights.above(elements, null));
    this.elements = elements;
    this.hash = Hashes.ofList(elements);
  }

  /** Returns the tuple of these types. */
  public static TupleType of(List<? extends Type> elements) {
    return new TupleType(List.copyOf(elements));
  }

  /** Returns the types in the tuple. */
  public List<Type> elements() {
    return elements;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof TupleType that && hash == that.hash && elements.equals(that.elements));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
