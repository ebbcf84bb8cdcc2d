package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How many pixels one fragment covers. */
@EnumDef(name = "fragment_shading_rate", bits = true)
public enum FragmentShadingRate implements Enumerant {
  @Case(value = 0x1, spelling = "Vertical2Pixels")
  @Requires(capabilities = Capability.FRAGMENT_SHADING_RATE_KHR)
  VERTICAL2_PIXELS,
  @Case(value = 0x2, spelling = "Vertical4Pixels")
  @Requires(capabilities = Capability.FRAGMENT_SHADING_RATE_KHR)
  VERTICAL4_PIXELS,
  @Case(value = 0x4, spelling = "Horizontal2Pixels")
  @Requires(capabilities = Capability.FRAGMENT_SHADING_RATE_KHR)
  HORIZONTAL2_PIXELS,
  @Case(value = 0x8, spelling = "Horizontal4Pixels")
  @Requires(capabilities = Capability.FRAGMENT_SHADING_RATE_KHR)
  HORIZONTAL4_PIXELS;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.fragmentShadingRateKind().rules(this, ruleClass);
  }
}
