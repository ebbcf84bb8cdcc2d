package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;
import java.util.List;

/** The optional operands of a tensor read or write. */
@EnumDef(name = "tensor_operands", bits = true)
public enum TensorOperands implements Enumerant {
  @Case(value = 0x0, spelling = "NoneARM")
  NONE_ARM,
  @Case(value = 0x1, spelling = "NontemporalARM")
  NONTEMPORAL_ARM,
  @Case(value = 0x2, spelling = "OutOfBoundsValueARM")
  OUT_OF_BOUNDS_VALUE_ARM,
  @Case(value = 0x4, spelling = "MakeElementAvailableARM")
  MAKE_ELEMENT_AVAILABLE_ARM,
  @Case(value = 0x8, spelling = "MakeElementVisibleARM")
  MAKE_ELEMENT_VISIBLE_ARM,
  @Case(value = 0x10, spelling = "NonPrivateElementARM")
  NON_PRIVATE_ELEMENT_ARM;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case OUT_OF_BOUNDS_VALUE_ARM, MAKE_ELEMENT_AVAILABLE_ARM, MAKE_ELEMENT_VISIBLE_ARM ->
          List.of(Parameter.ID);
      default -> List.of();
    };
  }

  @Override
  public Availability availability() {
    return Availability.of(Capability.TENSORS_ARM);
  }
}
