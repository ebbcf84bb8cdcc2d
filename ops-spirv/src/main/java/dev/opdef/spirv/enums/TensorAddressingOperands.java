package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The optional operands of a matrix access through a tensor layout. */
@EnumDef(name = "tensor_addressing_operands", bits = true)
public enum TensorAddressingOperands implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "TensorView")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_TENSOR_ADDRESSING_NV)
  TENSOR_VIEW,
  @Case(value = 0x2, spelling = "DecodeFunc")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_BLOCK_LOADS_NV)
  DECODE_FUNC,
  @Case(value = 0x4, spelling = "DecodeVectorFunc")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_DECODE_VECTOR_NV)
  DECODE_VECTOR_FUNC;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case TENSOR_VIEW, DECODE_FUNC, DECODE_VECTOR_FUNC -> List.of(Parameter.ID);
      default -> List.of();
    };
  }

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.tensorAddressingOperandsKind().rules(this, ruleClass);
  }
}
