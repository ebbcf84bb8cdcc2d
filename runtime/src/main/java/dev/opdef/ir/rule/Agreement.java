package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.List;

/** A respect in which two types can be alike. Each is an equivalence. */
enum Agreement {
  TYPE,
  ELEMENT_TYPE,
  RANK,
  SHAPE,
  ELEMENT_COUNT;

  private static final long UNKNOWN = -1;

  /** Returns whether all types of the members that are present are alike. */
  boolean holdsAmong(List<TypedMember> members, Operation op) {
    Type first = null;
    for (int i = 0; i < members.size(); i++) {
      TypedMember member = members.get(i);
      // Most members are single values, whose type can be had without making a list.
      List<Type> several =
          member instanceof ValueMember value && value.arity() == Arity.SINGLE
              ? null
              : member.types(op);
      for (int j = 0; j < (several == null ? 1 : several.size()); j++) {
        Type type = several == null ? member.type(op) : several.get(j);
        if (first != null && !holds(first, type)) {
          return false;
        }
        first = first == null ? type : first;
      }
    }
    return true;
  }

  /**
   * Returns whether the types of all operands, and of the first {@code results} results, are alike.
   */
  boolean holdsAmongValues(Operation op, int results) {
    Type first = OpTypes.at(op, 0);
    for (int i = 1; i < op.operandCount() + results; i++) {
      if (!holds(first, OpTypes.at(op, i))) {
        return false;
      }
    }
    return true;
  }

  boolean holds(Type one, Type other) {
    return switch (this) {
      case TYPE -> one.equals(other);
      case ELEMENT_TYPE ->
          ShapedType.elementTypeOrSelf(one).equals(ShapedType.elementTypeOrSelf(other));
      case RANK -> rank(one) == rank(other);
      case SHAPE -> OpTypes.shapeOf(one).equals(OpTypes.shapeOf(other));
      case ELEMENT_COUNT -> elementCount(one) == elementCount(other);
    };
  }

  private static long rank(Type type) {
    Shape shape = OpTypes.shapeOf(type);
    return shape.hasRank() ? shape.rank() : UNKNOWN;
  }

  private static long elementCount(Type type) {
    Shape shape = OpTypes.shapeOf(type);
    return shape.isStatic() ? shape.elementCount() : UNKNOWN;
  }
}
