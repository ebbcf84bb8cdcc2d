package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.Value;
import dev.opdef.ir.type.NoneType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of the open regions, by their numbers. */
final class ValueTable {
  /** What goes on once a region has been read. */
  record Outer(int scopeStart, int next, int end) {}

  private final Cursor in;
  private @Nullable Value<?>[] values = new Value<?>[0];

  /** The slot of number 0, which moves at each isolated op. */
  private int scopeStart;

  private int next;
  private int end;

  ValueTable(Cursor in) {
    this.in = in;
  }

  /** Opens a region that defines so many values. */
  Outer enter(int count, boolean isolated) {
    Outer outer = new Outer(scopeStart, next, end);
    scopeStart = isolated ? end : scopeStart;
    next = end;
    end += count;
    if (end > values.length) {
      values = Arrays.copyOf(values, Math.max(end, 2 * values.length));
    }
    return outer;
  }

  void leave(Outer outer) {
    if (next != end) {
      throw in.error("a region defines " + (end - next) + " values fewer than it announces");
    }
    Arrays.fill(values, outer.end(), end, null);
    scopeStart = outer.scopeStart();
    next = outer.next();
    end = outer.end();
  }

  void define(Value<?> value) {
    if (next == end) {
      throw in.error("a region defines more values than it announces");
    }
    Value<?> awaited = values[next];
    values[next++] = value;
    if (awaited != null) {
      awaited.replaceAllUsesWith(value);
    }
  }

  /** Reads a number, and returns its value or a stand-in for it. */
  Value<?> read() {
    int slot = scopeStart + in.checkIndex(in.unsigned(), end - scopeStart, "value");
    Value<?> value = values[slot];
    if (value == null) {
      value = Value.placeholder(NoneType.NONE);
      values[slot] = value;
    }
    return value;
  }
}
