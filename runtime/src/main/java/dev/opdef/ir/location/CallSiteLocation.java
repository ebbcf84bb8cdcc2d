package dev.opdef.ir.location;

import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A place in a function, and the call that led there: {@code callsite("f" at "a.py":1:2)}. */
public final class CallSiteLocation implements Location {
  private final Location callee;
  private final Location caller;
  private final int hash;

  CallSiteLocation(Location callee, Location caller) {
    this.callee = callee;
    this.caller = caller;
    this.hash = callee.hashCode() * 8191 + caller.hashCode() * 31 + 1;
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
