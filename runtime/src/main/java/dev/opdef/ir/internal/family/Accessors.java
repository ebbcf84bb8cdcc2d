package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.Fact;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Compares the methods of an heir's generated class with those that its interface has today. */
final class Accessors {
  private Accessors() {}

  /** Returns the methods that a call would answer with an {@link AbstractMethodError}. */
  static List<Method> unimplemented(Class<?> implementation) {
    List<Method> missing = new ArrayList<>();
    for (Method method : implementation.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers())) {
        missing.add(method);
      }
    }
    return missing;
  }

  /** Refuses an accessor that is no longer declared, or is declared with another type. */
  static void requireDeclared(Heir heir, Class<?> implementation) {
    List<Method> declared = new ArrayList<>();
    for (Class<?> type : implementation.getInterfaces()) {
      declared.addAll(List.of(type.getMethods()));
    }
    for (Method method : implementation.getDeclaredMethods()) {
      int modifiers = method.getModifiers();
      if (Modifier.isPublic(modifiers)
          && !Modifier.isStatic(modifiers)
          && !method.isSynthetic()
          && !isAmong(declared, method)) {
        throw heir.stale("a family has lost or changed " + Fact.method(method.getName()));
      }
    }
  }

  private static boolean isAmong(List<Method> declared, Method accessor) {
    for (Method each : declared) {
      // The heir of a generic family has filled in its type variables.
      if (each.getName().equals(accessor.getName())
          && (each.getGenericReturnType().equals(accessor.getGenericReturnType())
              || each.getDeclaringClass().getTypeParameters().length > 0)) {
        return true;
      }
    }
    return false;
  }
}
