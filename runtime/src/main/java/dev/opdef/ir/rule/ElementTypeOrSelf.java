package dev.opdef.ir.rule;

import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.function.UnaryOperator;

/** Gives the element type of a shaped type, and any other type, a complex one too, as it is. */
public record ElementTypeOrSelf() implements UnaryOperator<Type> {
  @Override
  public Type apply(Type type) {
    return ShapedType.elementTypeOrSelf(type);
  }
}
