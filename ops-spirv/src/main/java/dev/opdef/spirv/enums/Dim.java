package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** The dimensionality of an image. */
@EnumDef(name = "dim")
public enum Dim implements Enumerant {
  @Case(value = 0, spelling = "Dim1D")
  @Requires(capabilities = Capability.SAMPLED_1D)
  DIM_1D,
  @Case(value = 1, spelling = "Dim2D")
  DIM_2D,
  @Case(value = 2, spelling = "Dim3D")
  DIM_3D,
  @Case(value = 3, spelling = "Cube")
  @Requires(capabilities = Capability.SHADER)
  CUBE,
  @Case(value = 4, spelling = "Rect")
  @Requires(capabilities = Capability.SAMPLED_RECT)
  RECT,
  @Case(value = 5, spelling = "Buffer")
  @Requires(capabilities = Capability.SAMPLED_BUFFER)
  BUFFER,
  @Case(value = 6, spelling = "SubpassData")
  @Requires(capabilities = Capability.INPUT_ATTACHMENT)
  SUBPASS_DATA,
  @Case(value = 4173, spelling = "TileImageDataEXT")
  @Requires(capabilities = Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT)
  TILE_IMAGE_DATA_EXT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.dimKind().rules(this, ruleClass);
  }
}
