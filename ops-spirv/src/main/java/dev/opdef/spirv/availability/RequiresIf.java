package dev.opdef.spirv.availability;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;
import java.util.List;

/**
 * As {@link Requires}, for what depends on operands or on the module.
 *
 * <pre>{@code
 * @RequiresIf(when = NumberConditions.Int64.class, capabilities = Capability.INT64_ATOMICS)
 * }</pre>
 */
@Target({ElementType.TYPE, ElementType.FIELD})
@Repeatable(RequiresIf.Repeated.class)
@Trait(
    value = "the module declares what this use requires",
    brief = Availability.CAPTION,
    table = "Availability",
    showsDefaults = false,
    optional = true)
@ImplementedBy(RequiresIf.Rule.class)
public @interface RequiresIf {
  /** When this applies. */
  Class<? extends Condition> when();

  /** The capabilities of which the module needs one; no need if empty. */
  Capability[] capabilities() default {};

  /** The extensions of which it needs one: below {@link #since} if that is given, else always. */
  Extension[] extensions() default {};

  /** The first version of SPIR-V that allows it. */
  Version since() default Version.V1_0;

  /** The last version of SPIR-V that allows it. */
  Version until() default Version.V1_6;

  /**
   * One use.
   *
   * @hidden
   */
  record Rule(
      Condition when,
      List<Capability> capabilities,
      List<Extension> extensions,
      Version since,
      Version until)
      implements Conditional {}

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target({ElementType.TYPE, ElementType.FIELD})
  @interface Repeated {
    /** The uses, in source order. */
    RequiresIf[] value();
  }
}
