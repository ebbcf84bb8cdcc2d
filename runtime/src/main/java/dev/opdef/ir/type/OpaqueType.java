package dev.opdef.ir.type;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A type of a dialect that is not loaded, kept as the text that was read. */
public final class OpaqueType implements Type {
  private final String dialect;
  private final String data;

  private OpaqueType(String dialect, String data) {
    this.dialect = dialect;
    this.data = data;
  }

  /** Returns the type {@code !dialect.data}, or {@code !dialect<data>} where the data needs it. */
  public static OpaqueType of(String dialect, String data) {
    return new OpaqueType(Names.checkDialect(dialect), Utf8.normalized(data));
  }

  /** Returns the name of the dialect. */
  public String dialect() {
    return dialect;
  }

  /** Returns the mnemonic and the body. */
  public String data() {
    return data;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OpaqueType that
        && dialect.equals(that.dialect)
        && data.equals(that.data);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(dialect, data);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
