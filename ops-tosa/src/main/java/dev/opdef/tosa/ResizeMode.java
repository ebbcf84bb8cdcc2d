package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.constraint.Constraint;

/** How a resized image is sampled. */
@EnumDef(name = "resize_mode")
@Constraint(value = "Supported resize/upsampling strategies", brief = "resize mode")
@Anchor("_resize_mode_t")
public enum ResizeMode {
  /** Takes the closest pixel. */
  @Case(1)
  NEAREST_NEIGHBOR,
  /** Weighs the four pixels around the place. */
  @Case(2)
  BILINEAR
}
