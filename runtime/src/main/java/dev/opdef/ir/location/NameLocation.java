package dev.opdef.ir.location;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A name, perhaps with a place: {@code "conv1"("a.py":1:2)}. */
public final class NameLocation extends Nested implements Location {
  private final String name;
  private final Location child;
  private final int hash;

  NameLocation(String name, Location child) {
    super(Heights.above(child instanceof UnknownLocation ? null : child, null));
    this.name = Utf8.normalized(name);
    this.child = child;
    this.hash = Hashes.of(Hashes.ofText(this.name), child.hashCode());
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the place, which may be {@link Location#UNKNOWN}. */
  public Location child() {
    return child;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof NameLocation that
            && hash == that.hash
            && name.equals(that.name)
            && child.equals(that.child));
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
