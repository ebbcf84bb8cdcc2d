package dev.opdef.spirv.availability;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * States what a module must declare to use an op, a type or an enum's case. Several uses must all
 * hold. They are found with {@code op.definition().rules(Availability.class)}.
 */
@Target({ElementType.TYPE, ElementType.FIELD})
@Repeatable(Requires.Repeated.class)
@Trait(
    value = "the module declares what the op requires",
    brief = Availability.CAPTION,
    table = "Availability",
    showsDefaults = false)
@ImplementedBy(Availability.class)
public @interface Requires {
  /** The capabilities of which the module needs one; no need if empty. */
  Capability[] capabilities() default {};

  /** The extensions that bring the op: below {@link #since} if that is given, else always. */
  Extension[] extensions() default {};

  /** The first version of SPIR-V that has the op. */
  Version since() default Version.V1_0;

  /** The last version of SPIR-V that has the op. */
  Version until() default Version.V1_6;

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target({ElementType.TYPE, ElementType.FIELD})
  @interface Repeated {
    /** The uses, in source order. */
    Requires[] value();
  }
}
