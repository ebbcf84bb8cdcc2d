package dev.opdef.spirv.enums;

import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.availability.Availability;
import java.util.List;

/**
 * A value of one of the grammar's enums. Its number and its spelling are known to the enum's {@link
 * EnumKind}, which {@code SpirvAttributes} gives.
 */
public interface Enumerant {
  /** Returns what follows this value in an instruction, in order. */
  default List<Parameter> parameters() {
    return List.of();
  }

  /** Returns what a module must declare to use this value. */
  default Availability availability() {
    List<Availability> stated = rules(Availability.class);
    return stated.isEmpty() ? Availability.ALWAYS : stated.get(0);
  }

  /**
   * Returns the records of one class behind this value's traits, such as {@code @Requires}. An enum
   * whose cases have traits overrides this to ask {@link EnumKind#rules}.
   */
  default <R> List<R> rules(Class<R> ruleClass) {
    return List.of();
  }
}
