package dev.opdef.ir.rule;

import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.function.UnaryOperator;

/** Gives the element type of a shaped or a complex type, and any other type as it is. */
public record ElementTypeOf() implements UnaryOperator<Type> {
  @Override
  public Type apply(Type type) {
    return type instanceof ComplexType complex
        ? complex.elementType()
        : ShapedType.elementTypeOrSelf(type);
  }
}
