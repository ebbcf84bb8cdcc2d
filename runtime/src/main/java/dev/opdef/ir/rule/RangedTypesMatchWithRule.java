package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Holds if a member has just the types that follow from another's, unless that is absent.
 *
 * @hidden
 */
public record RangedTypesMatchWithRule(
    String summary, TypedMember from, ValueMember to, Function<Type, List<Type>> by)
    implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    List<Type> sources = from.types(op);
    return sources.isEmpty() || to.types(op).equals(by.apply(sources.get(0)));
  }
}
