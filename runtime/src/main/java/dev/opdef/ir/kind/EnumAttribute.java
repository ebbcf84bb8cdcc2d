package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** The attribute that stores a value of a named enum. */
public final class EnumAttribute implements DialectAttribute {
  private final EnumKind<?> kind;
  private final long number;

  EnumAttribute(EnumKind<?> kind, long number) {
    this.kind = kind;
    this.number = number;
  }

  /** Returns the enum's kind. */
  public EnumKind<?> kind() {
    return kind;
  }

  /** Returns the value's number. */
  public long number() {
    return number;
  }

  /** Returns the value's text. */
  public String spelling() {
    return spelling(kind);
  }

  private <J> String spelling(EnumKind<J> typedKind) {
    return typedKind.spellingOf(typedKind.unwrap(this));
  }

  @Override
  public String dialect() {
    return kind.form().dialect();
  }

  @Override
  public String mnemonic() {
    return kind.form().mnemonic();
  }

  @Override
  public void printBody(Printer printer) {
    kind.print(kind.form().brackets() ? printer : printer.text(" "), this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EnumAttribute that
        && number == that.number
        && kind.javaType() == that.kind.javaType();
  }

  @Override
  public int hashCode() {
    return Hashes.of(mnemonic().hashCode(), number);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
