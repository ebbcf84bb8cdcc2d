package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.rule.GatedValue;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/** One value of an attribute asks more of the target than the op's types do. */
@Target(ElementType.TYPE)
@Repeatable(Gated.Repeated.class)
@Trait(
    value = "the target supports {attribute} = {is}",
    brief = "Validation wants more of the target for these values.",
    table = "Attribute values that need more")
@ImplementedBy(GatedValue.class)
public @interface Gated {
  /** The attribute. */
  String attribute();

  /** The value: {@code true}, or the name of an enum's constant. */
  String is();

  /** The first version that has the value. */
  SpecificationVersion since() default SpecificationVersion.V1_0;

  /** The profiles of which the target needs any one. */
  Profile[] profiles() default {};

  /** The extensions of which the target needs all. */
  Extension[] extensions() default {};

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    Gated[] value();
  }
}
