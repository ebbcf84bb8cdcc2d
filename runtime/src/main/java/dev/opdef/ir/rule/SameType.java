package dev.opdef.ir.rule;

import dev.opdef.ir.type.Type;
import java.util.function.UnaryOperator;

/** Gives a type as it is, so that two variadic members have the same types, value by value. */
public record SameType() implements UnaryOperator<Type> {
  @Override
  public Type apply(Type type) {
    return type;
  }
}
