package dev.opdef.ir.location;

import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A name, perhaps with a place: {@code "conv1"("a.py":1:2)}. */
public final class NameLocation implements Location {
  private final String name;
  private final Location child;
  private final int hash;

  NameLocation(String name, Location child) {
    this.name = name;
    this.child = child;
    this.hash = name.hashCode() * 31 + child.hashCode();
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
