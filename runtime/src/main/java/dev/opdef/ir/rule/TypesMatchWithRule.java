package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Holds if one member's types follow from another's: from its only type, or else one by one.
 *
 * @hidden
 */
public record TypesMatchWithRule(
    String summary, TypedMember from, TypedMember to, UnaryOperator<Type> by)
    implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    List<Type> sources = from.types(op);
    List<Type> targets = to.types(op);
    boolean oneByOne =
        from instanceof ValueMember values
            && values.arity() == Arity.VARIADIC
            && to instanceof ValueMember others
            && others.arity() == Arity.VARIADIC;
    if (oneByOne && sources.size() != targets.size()) {
      return false;
    }
    for (int i = 0; i < targets.size() && !sources.isEmpty(); i++) {
      if (!by.apply(sources.get(oneByOne ? i : 0)).equals(targets.get(i))) {
        return false;
      }
    }
    return true;
  }
}
