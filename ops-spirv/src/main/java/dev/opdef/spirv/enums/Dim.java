package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** The dimensionality of an image. */
@EnumDef(name = "dim")
public enum Dim implements Enumerant {
  @Case(value = 0, spelling = "Dim1D")
  DIM_1D,
  @Case(value = 1, spelling = "Dim2D")
  DIM_2D,
  @Case(value = 2, spelling = "Dim3D")
  DIM_3D,
  @Case(value = 3, spelling = "Cube")
  CUBE,
  @Case(value = 4, spelling = "Rect")
  RECT,
  @Case(value = 5, spelling = "Buffer")
  BUFFER,
  @Case(value = 6, spelling = "SubpassData")
  SUBPASS_DATA,
  @Case(value = 4173, spelling = "TileImageDataEXT")
  TILE_IMAGE_DATA_EXT;

  @Override
  public Availability availability() {
    return switch (this) {
      case DIM_1D -> Availability.of(Capability.SAMPLED_1D);
      case CUBE -> Availability.of(Capability.SHADER);
      case RECT -> Availability.of(Capability.SAMPLED_RECT);
      case BUFFER -> Availability.of(Capability.SAMPLED_BUFFER);
      case SUBPASS_DATA -> Availability.of(Capability.INPUT_ATTACHMENT);
      case TILE_IMAGE_DATA_EXT -> Availability.of(Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT);
      default -> Availability.ALWAYS;
    };
  }
}
