package dev.opdef.tosa.rule;

import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** Names operands that validation asks to be constants. */
public interface ConstantOperands {
  /** Returns the operands. */
  List<ValueMember> value();

  /** Returns whether a target with the {@code dynamic} extension takes any value for them. */
  default boolean mayBeDynamic() {
    return true;
  }

  /**
   * Operands that the {@code dynamic} extension frees.
   *
   * @hidden
   */
  record Listed(List<ValueMember> value) implements ConstantOperands {}

  /**
   * Operands that no extension frees.
   *
   * @hidden
   */
  record Always(List<ValueMember> value) implements ConstantOperands {
    @Override
    public boolean mayBeDynamic() {
      return false;
    }
  }
}
