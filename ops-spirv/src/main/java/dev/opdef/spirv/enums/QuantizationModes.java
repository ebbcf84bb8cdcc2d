package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a fixed-point result is rounded. */
@EnumDef(name = "quantization_modes")
public enum QuantizationModes implements Enumerant {
  @Case(value = 0, spelling = "TRN")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  TRN,
  @Case(value = 1, spelling = "TRN_ZERO")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  TRN_ZERO,
  @Case(value = 2, spelling = "RND")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  RND,
  @Case(value = 3, spelling = "RND_ZERO")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  RND_ZERO,
  @Case(value = 4, spelling = "RND_INF")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  RND_INF,
  @Case(value = 5, spelling = "RND_MIN_INF")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  RND_MIN_INF,
  @Case(value = 6, spelling = "RND_CONV")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  RND_CONV,
  @Case(value = 7, spelling = "RND_CONV_ODD")
  @Requires(capabilities = Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA)
  RND_CONV_ODD;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.quantizationModesKind().rules(this, ruleClass);
  }
}
