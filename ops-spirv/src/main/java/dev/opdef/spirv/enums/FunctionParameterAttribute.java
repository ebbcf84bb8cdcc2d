package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How an argument or a return value is passed. */
@EnumDef(name = "function_parameter_attribute")
public enum FunctionParameterAttribute implements Enumerant {
  @Case(value = 0, spelling = "Zext")
  ZEXT,
  @Case(value = 1, spelling = "Sext")
  SEXT,
  @Case(value = 2, spelling = "ByVal")
  BY_VAL,
  @Case(value = 3, spelling = "Sret")
  SRET,
  @Case(value = 4, spelling = "NoAlias")
  NO_ALIAS,
  @Case(value = 5, spelling = "NoCapture")
  NO_CAPTURE,
  @Case(value = 6, spelling = "NoWrite")
  NO_WRITE,
  @Case(value = 7, spelling = "NoReadWrite")
  NO_READ_WRITE,
  @Case(value = 5940, spelling = "RuntimeAlignedALTERA", formerSpellings = "RuntimeAlignedINTEL")
  RUNTIME_ALIGNED_ALTERA;

  @Override
  public Availability availability() {
    return switch (this) {
      case ZEXT, SEXT, BY_VAL, SRET, NO_ALIAS, NO_CAPTURE, NO_WRITE, NO_READ_WRITE ->
          Availability.of(Capability.KERNEL);
      case RUNTIME_ALIGNED_ALTERA -> Availability.of(Capability.RUNTIME_ALIGNED_ATTRIBUTE_ALTERA);
    };
  }
}
