package dev.opdef.spirv.rule;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.SpirvType;
import java.util.function.Predicate;

/**
 * Accepts any type that SPIR-V has.
 *
 * @hidden
 */
public record IsSpirvType() implements Predicate<Type> {
  @Override
  public boolean test(Type type) {
    return SpirvType.accepts(type);
  }
}
