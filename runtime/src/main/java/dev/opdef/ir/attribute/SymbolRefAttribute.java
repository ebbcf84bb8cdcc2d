package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference to a symbol by name: {@code @main}, or {@code @outer::@inner} in nested tables. */
public final class SymbolRefAttribute implements Attribute {
  private final String root;
  private final List<String> nested;

  private SymbolRefAttribute(String root, List<String> nested) {
    this.root = Utf8.normalized(root);
    this.nested = Utf8.normalized(nested);
  }

  /** Returns the reference with these names, outermost first, each without its {@code @}. */
  public static SymbolRefAttribute of(String root, String... nested) {
    return new SymbolRefAttribute(root, List.of(nested));
  }

  /** Returns the first name. */
  public String root() {
    return root;
  }

  /** Returns the names after the first. */
  public List<String> nested() {
    return nested;
  }

  /** Returns whether there is only one name. */
  public boolean isFlat() {
    return nested.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SymbolRefAttribute that
        && root.equals(that.root)
        && nested.equals(that.nested);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(root, nested);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
