package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The optional operands of a tensor read or write. */
@EnumDef(name = "tensor_operands", bits = true)
public enum TensorOperands implements Enumerant {
  @Case(value = 0x0, spelling = "NoneARM")
  @Requires(capabilities = Capability.TENSORS_ARM)
  NONE_ARM,
  @Case(value = 0x1, spelling = "NontemporalARM")
  @Requires(capabilities = Capability.TENSORS_ARM)
  NONTEMPORAL_ARM,
  @Case(value = 0x2, spelling = "OutOfBoundsValueARM")
  @Requires(capabilities = Capability.TENSORS_ARM)
  OUT_OF_BOUNDS_VALUE_ARM,
  @Case(value = 0x4, spelling = "MakeElementAvailableARM")
  @Requires(capabilities = Capability.TENSORS_ARM)
  MAKE_ELEMENT_AVAILABLE_ARM,
  @Case(value = 0x8, spelling = "MakeElementVisibleARM")
  @Requires(capabilities = Capability.TENSORS_ARM)
  MAKE_ELEMENT_VISIBLE_ARM,
  @Case(value = 0x10, spelling = "NonPrivateElementARM")
  @Requires(capabilities = Capability.TENSORS_ARM)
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
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.tensorOperandsKind().rules(this, ruleClass);
  }
}
