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
    return Availability.ALWAYS;
  }
}
