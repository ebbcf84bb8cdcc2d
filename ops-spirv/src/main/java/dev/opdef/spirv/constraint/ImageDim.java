package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.rule.ImageRules;
import java.lang.annotation.Repeatable;

/** The op's image, its first operand, has one of some dimensionalities. */
@Repeatable(ImageDim.Repeated.class)
@Trait(
    value = "the Dim operand of the underlying image must be {value: or }",
    brief = "The image's `dim` is {value: or }.")
@ImplementedBy(ImageRules.HasDim.class)
public @interface ImageDim {
  /** The dimensionalities. */
  Dim[] value();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @interface Repeated {
    /** The uses, in source order. */
    ImageDim[] value();
  }
}
