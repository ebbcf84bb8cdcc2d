package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Predicate;

/**
 * Holds if members of equal rank broadcast to the shape of another, as far as the shapes are known.
 *
 * @hidden
 */
public record BroadcastsRule(List<TypedMember> inputs, TypedMember output)
    implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    Shape broadcast = null;
    for (TypedMember input : inputs) {
      for (Type type : input.types(op)) {
        Shape shape = OpTypes.shapeOf(type);
        if (!shape.hasRank()) {
          return true;
        }
        if (broadcast != null && broadcast.rank() != shape.rank()) {
          return false;
        }
        broadcast = broadcast == null ? shape : Broadcasting.of(broadcast, shape).orElse(null);
        if (broadcast == null) {
          return false;
        }
      }
    }
    for (Type type : output.types(op)) {
      if (broadcast != null && !broadcast.isCompatibleWith(OpTypes.shapeOf(type))) {
        return false;
      }
    }
    return true;
  }
}
