package dev.opdef.tosa.spirv.rule;

import dev.opdef.ir.type.Type;
import dev.opdef.tosa.spirv.AccType;
import java.util.function.Function;

/** Turns the {@code acc_type} of a tosa op into that of an instruction. */
public record ToAccType() implements Function<Type, AccType> {
  @Override
  public AccType apply(Type type) {
    return AccType.of(type)
        .orElseThrow(() -> new IllegalArgumentException("no instruction accumulates in " + type));
  }
}
