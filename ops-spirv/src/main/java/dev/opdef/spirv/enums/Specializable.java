package dev.opdef.spirv.enums;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * An operand that a binary gives as the id of a constant: a known value, such as {@link
 * Scope#DEVICE} itself, or a specialization constant.
 *
 * @param <T> the type of a known value
 */
public interface Specializable<T> {
  /** Returns the value, unless a specialization constant gives it. */
  Optional<T> known();

  /** Returns known memory semantics. No flags are the relaxed ones. */
  static Specializable<Set<MemorySemantics>> semantics(MemorySemantics... flags) {
    Set<MemorySemantics> set = EnumSet.noneOf(MemorySemantics.class);
    Collections.addAll(set, flags);
    set.remove(MemorySemantics.RELAXED);
    return new Semantics(Collections.unmodifiableSet(set));
  }

  /**
   * Known memory semantics.
   *
   * @param flags the flags that are set
   */
  record Semantics(Set<MemorySemantics> flags) implements Specializable<Set<MemorySemantics>> {
    @Override
    public Optional<Set<MemorySemantics>> known() {
      return Optional.of(flags);
    }
  }

  /**
   * A specialization constant.
   *
   * @param <T> the type of the value that it will have
   * @param symbol its name in the module
   */
  record SpecConstant<T>(String symbol) implements Specializable<T> {
    @Override
    public Optional<T> known() {
      return Optional.empty();
    }
  }
}
