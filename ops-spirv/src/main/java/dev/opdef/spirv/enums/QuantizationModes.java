package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How a fixed-point result is rounded. */
@EnumDef(name = "quantization_modes")
public enum QuantizationModes implements Enumerant {
  @Case(value = 0, spelling = "TRN")
  TRN,
  @Case(value = 1, spelling = "TRN_ZERO")
  TRN_ZERO,
  @Case(value = 2, spelling = "RND")
  RND,
  @Case(value = 3, spelling = "RND_ZERO")
  RND_ZERO,
  @Case(value = 4, spelling = "RND_INF")
  RND_INF,
  @Case(value = 5, spelling = "RND_MIN_INF")
  RND_MIN_INF,
  @Case(value = 6, spelling = "RND_CONV")
  RND_CONV,
  @Case(value = 7, spelling = "RND_CONV_ODD")
  RND_CONV_ODD;

  @Override
  public Availability availability() {
    return Availability.of(Capability.ARBITRARY_PRECISION_FIXED_POINT_ALTERA);
  }
}
