package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TypedMember;
import java.util.List;
import java.util.function.Predicate;

/**
 * Holds if those of some members that are present have the same rank.
 *
 * @hidden
 */
public record AllRanksMatchRule(List<TypedMember> value) implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    return Agreement.RANK.holdsAmong(value, op);
  }
}
