package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Predicate;

/**
 * Holds unless one member's element type meets a constraint while another's meets none of some.
 *
 * @hidden
 */
public record TypeImpliesRule(
    TypedMember when, List<ValueConstraint> is, TypedMember then, List<ValueConstraint> mustBe)
    implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    List<Type> deciding = when.types(op);
    return deciding.isEmpty() || !allMeet(deciding, is) || allMeet(then.types(op), mustBe);
  }

  private static boolean allMeet(List<Type> types, List<ValueConstraint> options) {
    for (int i = 0; i < types.size(); i++) {
      if (!meets(ShapedType.elementTypeOrSelf(types.get(i)), options)) {
        return false;
      }
    }
    return true;
  }

  private static boolean meets(Type type, List<ValueConstraint> options) {
    for (int i = 0; i < options.size(); i++) {
      if (options.get(i).test(type)) {
        return true;
      }
    }
    return false;
  }
}
