package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that are taken in a region and in those around it, and the next free numbers. */
final class NameScope {
  private final @Nullable NameScope outer;
  private final Set<String> taken = new HashSet<>();
  private int nextNumber;
  private int nextArgument;
  private int nextSuffix;

  /**
   * Starts a scope.
   *
   * @param outer the scope whose names stay taken
   * @param before the scope whose numbers go on here
   */
  NameScope(@Nullable NameScope outer, @Nullable NameScope before) {
    this.outer = outer;
    if (before != null) {
      nextNumber = before.nextNumber;
      nextArgument = before.nextArgument;
      nextSuffix = before.nextSuffix;
    }
  }

  int number() {
    return nextNumber++;
  }

  String entryArgument() {
    return unique("arg" + nextArgument++);
  }

  /** Returns a free name that is as near to a hint as the syntax allows; a number for no hint. */
  String name(String hint) {
    return hint.isEmpty() ? Integer.toString(number()) : unique(sanitize(hint));
  }

  private String unique(String wanted) {
    String name = wanted;
    while (isTaken(name)) {
      name = wanted + "_" + nextSuffix++;
    }
    taken.add(name);
    return name;
  }

  private boolean isTaken(String name) {
    for (NameScope scope = this; scope != null; scope = scope.outer) {
      if (scope.taken.contains(name)) {
        return true;
      }
    }
    return false;
  }

  private static String sanitize(String hint) {
    StringBuilder name = new StringBuilder();
    for (byte b : Utf8.encode(hint)) {
      if (Names.continuesSuffix(b)) {
        name.append((char) b);
      } else {
        name.append(b == ' ' ? "_" : Integer.toHexString(b & 0xFF).toUpperCase(Locale.ROOT));
      }
    }
    return (Names.isDigit(name.charAt(0)) ? "_" : "") + name;
  }
}
