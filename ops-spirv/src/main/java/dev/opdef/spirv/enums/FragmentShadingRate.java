package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How many pixels one fragment covers. */
@EnumDef(name = "fragment_shading_rate", bits = true)
public enum FragmentShadingRate implements Enumerant {
  @Case(value = 0x1, spelling = "Vertical2Pixels")
  VERTICAL2_PIXELS,
  @Case(value = 0x2, spelling = "Vertical4Pixels")
  VERTICAL4_PIXELS,
  @Case(value = 0x4, spelling = "Horizontal2Pixels")
  HORIZONTAL2_PIXELS,
  @Case(value = 0x8, spelling = "Horizontal4Pixels")
  HORIZONTAL4_PIXELS;

  @Override
  public Availability availability() {
    return Availability.of(Capability.FRAGMENT_SHADING_RATE_KHR);
  }
}
