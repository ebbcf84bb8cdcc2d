package dev.opdef.ir.attribute;

import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A type used as an attribute. */
public final class TypeAttribute implements Attribute {
  private final Type value;

  private TypeAttribute(Type value) {
    this.value = Objects.requireNonNull(value);
  }

  /** Returns the attribute that holds a type. */
  public static TypeAttribute of(Type value) {
    return new TypeAttribute(value);
  }

  /** Returns the type. */
  public Type value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TypeAttribute that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
