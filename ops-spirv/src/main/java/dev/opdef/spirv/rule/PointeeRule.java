package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.spirv.type.PointerType;
import java.util.function.Predicate;

/**
 * Holds if a member has the type that a pointer leads to, or the pointer is untyped.
 *
 * @hidden
 */
public record PointeeRule(ValueMember value, ValueMember pointer) implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    return !(pointer.type(op) instanceof PointerType typed)
        || typed.pointeeType().equals(value.type(op));
  }
}
