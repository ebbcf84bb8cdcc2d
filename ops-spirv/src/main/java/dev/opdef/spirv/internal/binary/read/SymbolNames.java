package dev.opdef.spirv.internal.binary.read;

import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.binary.UniqueNames;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The name of each symbol, and the operations on specialization constants that need one. */
final class SymbolNames {
  private final Annotations annotations;
  private final UniqueNames unique = new UniqueNames();
  private final Map<Integer, String> names = new HashMap<>();
  private final Deque<Integer> pendingOperations = new ArrayDeque<>();

  SymbolNames(Annotations annotations) {
    this.annotations = annotations;
  }

  /** Names a symbol after its debug name, or else after a fallback, which may be empty. */
  void declare(int id, SymbolKind kind, String fallback) {
    String name = annotations.name(id);
    names.put(id, unique.claim(name.isEmpty() ? fallback : name, kind.word()));
  }

  boolean isDeclared(int id) {
    return names.containsKey(id);
  }

  /** Returns the name of a symbol. An operation on specialization constants gets one now. */
  String use(int id, Instruction user) {
    if (!isDeclared(id)) {
      if (!user.definitionOf(id).is(CoreOpcode.SPEC_CONSTANT_OP)) {
        throw user.error("id " + id + " is not a function, a graph or a global variable");
      }
      declare(id, SymbolKind.SPEC_CONST, "");
      pendingOperations.add(id);
    }
    return Objects.requireNonNull(names.get(id));
  }

  /** Returns an operation that has been named, and whose symbol is still to be made. */
  @Nullable Integer nextOperation() {
    return pendingOperations.poll();
  }
}
