package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TypedMember;
import java.util.List;
import java.util.function.Predicate;

/**
 * Holds if those of some members that are present have the same shape.
 *
 * @hidden
 */
public record AllShapesMatchRule(List<TypedMember> value) implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    return Agreement.SHAPE.holdsAmong(value, op);
  }
}
