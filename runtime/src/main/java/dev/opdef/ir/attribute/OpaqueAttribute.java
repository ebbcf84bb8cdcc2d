package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;

/**
 * An attribute of a dialect that is not loaded, kept as the text that was read.
 *
 * @param dialect the name of the dialect
 * @param data the mnemonic and the body
 * @param type the type written after it, which is {@code none} if there is none
 */
public record OpaqueAttribute(String dialect, String data, Type type) implements Attribute {
  /** Checks the name of the dialect. */
  public OpaqueAttribute {
    dialect = Names.checkDialect(dialect);
    data = Utf8.normalized(data);
  }

  /** Returns the attribute with no type. */
  public static OpaqueAttribute of(String dialect, String data) {
    return new OpaqueAttribute(dialect, data, NoneType.NONE);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(dialect, data, type);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
