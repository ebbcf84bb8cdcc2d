package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * A verifier that an heir's generated code does not call.
 *
 * @param handle takes the heir's instance, {@code Diagnostics} and {@code Symbols}
 */
record GainedVerifier(Phase phase, MethodHandle handle) {
  enum Phase {
    OP,
    REGIONS,
    SYMBOLS
  }

  static GainedVerifier link(Heir heir, ClassFile.Member method, ClassFile.Annotation marker) {
    Class<?> owner = heir.javaType();
    MethodType type =
        MethodType.fromMethodDescriptorString(method.descriptor(), owner.getClassLoader());
    MethodHandle handle;
    try {
      handle = MethodHandles.publicLookup().findVirtual(owner, method.name(), type);
    } catch (ReflectiveOperationException hidden) {
      throw heir.stale("a family has gained " + method.name() + "(), which cannot be called");
    }
    int[] positions = new int[1 + type.parameterCount()];
    for (int i = 0; i < type.parameterCount(); i++) {
      positions[1 + i] = type.parameterType(i) == Symbols.class ? 2 : 1;
    }
    MethodType uniform = MethodType.methodType(void.class, owner, Diagnostics.class, Symbols.class);
    Phase phase =
        type.parameterList().contains(Symbols.class)
            ? Phase.SYMBOLS
            : marker.flags().contains("afterRegions") ? Phase.REGIONS : Phase.OP;
    return new GainedVerifier(phase, MethodHandles.permuteArguments(handle, uniform, positions));
  }

  void run(Object instance, Diagnostics out, @Nullable Symbols symbols) {
    Handles.call(handle, instance, out, symbols);
  }
}
