package dev.opdef.spirv.internal;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Searches a type and its parts at any depth, but not what a pointer leads to. */
public final class Nesting {
  private Nesting() {}

  public static boolean holds(Type whole, Predicate<Type> wanted) {
    Set<Type> seen = new HashSet<>();
    Deque<Type> open = new ArrayDeque<>(List.of(whole));
    while (!open.isEmpty()) {
      Type type = open.pop();
      if (wanted.test(type)) {
        return true;
      }
      if (type instanceof CompositeType composite && seen.add(type)) {
        open.addAll(
            type instanceof StructType struct
                ? struct.memberTypes()
                : List.of(composite.partType(0)));
      }
    }
    return false;
  }
}
