package dev.opdef.spirv.rule;

import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.function.Predicate;

/**
 * Accepts a signless or an unsigned integer, which a binary does not tell apart.
 *
 * @hidden
 */
public record IsUnsigned() implements Predicate<Type> {
  @Override
  public boolean test(Type type) {
    return type instanceof IntegerType integer && !integer.isSigned();
  }
}
