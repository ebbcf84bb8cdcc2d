package dev.opdef.ir.location;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A place in a function, and the call that led there: {@code callsite("f" at "a.py":1:2)}. */
public final class CallSiteLocation extends Nested implements Location {
  private final Location callee;
  private final Location caller;
  private final int hash;

  CallSiteLocation(Location callee, Location caller) {
    super(Heights.above(callee, caller));
    this.callee = callee;
    this.caller = caller;
    this.hash = Hashes.of(callee.hashCode(), caller.hashCode());
  }

  /** Returns the place in the function. */
  public Location callee() {
    return callee;
  }

  /** Returns the place of the call. */
  public Location caller() {
    return caller;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof CallSiteLocation that
            && hash == that.hash
            && callee.equals(that.callee)
            && caller.equals(that.caller));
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
