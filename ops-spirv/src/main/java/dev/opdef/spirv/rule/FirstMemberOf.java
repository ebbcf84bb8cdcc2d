package dev.opdef.spirv.rule;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.StructType;
import java.util.function.UnaryOperator;

/** Gives the type of a struct's first member, and any other type as it is. */
public record FirstMemberOf() implements UnaryOperator<Type> {
  @Override
  public Type apply(Type type) {
    return type instanceof StructType ? CompositeType.partTypeOf(type, 0).orElse(type) : type;
  }
}
