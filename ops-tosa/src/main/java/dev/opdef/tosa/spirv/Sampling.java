package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** How a value between pixels is found. */
@EnumDef(name = "tosa_ext_resize_mode_type")
@Anchor("enum-resize_mode_t")
public enum Sampling {
  /** It is the closest pixel. */
  @Case(value = 1, spelling = "NearestNeighbor")
  NEAREST_NEIGHBOR,

  /** It is blended from the four pixels around it. */
  @Case(value = 2, spelling = "Bilinear")
  BILINEAR
}
