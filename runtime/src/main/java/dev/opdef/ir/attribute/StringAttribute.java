package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * A string of bytes, most often UTF-8. In a Java string, here and in every name, a byte that is not
 * valid UTF-8 stands as a lone surrogate from U+DC80 to U+DCFF, so nothing is lost. Any other lone
 * surrogate is refused, and such bytes that spell a character together become it.
 */
public final class StringAttribute implements Attribute {
  private final String value;
  private final Type type;
  private int hash;

  private StringAttribute(String value, Type type) {
    this.value = value;
    this.type = type;
  }

  /** Returns the attribute for a text. */
  public static StringAttribute of(String value) {
    return new StringAttribute(Utf8.normalized(value), NoneType.NONE);
  }

  /** Returns the attribute for any bytes. */
  public static StringAttribute of(byte[] bytes) {
    return of(Utf8.decode(bytes, 0, bytes.length));
  }

  /** Returns this string with a type, as in {@code "text" : i32}. */
  public StringAttribute withType(Type newType) {
    return new StringAttribute(value, newType);
  }

  /** Returns the text. */
  public String value() {
    return value;
  }

  /** Returns a copy of the bytes. */
  public byte[] bytes() {
    return Utf8.encode(value);
  }

  /** Returns the type written after the string, which is {@code none} if there is none. */
  public Type type() {
    return type;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof StringAttribute that
            && value.equals(that.value)
            && type.equals(that.type));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = Hashes.of(Hashes.ofText(value), type.hashCode());
    }
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
