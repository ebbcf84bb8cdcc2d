package dev.opdef.ir.internal.family;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.UndeclaredThrowableException;
import org.jspecify.annotations.Nullable;

/** Calls methods that were linked at load, and throw no checked exception. */
final class Handles {
  private Handles() {}

  static Object call(MethodHandle handle, @Nullable Object... arguments) {
    try {
      return handle.invokeWithArguments(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable checked) {
      throw new UndeclaredThrowableException(checked);
    }
  }
}
