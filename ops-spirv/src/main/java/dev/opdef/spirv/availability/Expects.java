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
 * As {@link RequiresIf}, for what Vulkan or a specification asks but {@code spirv-val} does not in
 * every environment. Real binaries lack such things, so the writer only warns.
 */
@Target({ElementType.TYPE, ElementType.FIELD})
@Repeatable(Expects.Repeated.class)
@Trait(
    value = "the module should declare what this use expects",
    brief = "The writer warns if a row that applies is not met, by one name from each list.",
    table = "Expected by clients",
    showsDefaults = false,
    optional = true)
@ImplementedBy(Expects.Rule.class)
public @interface Expects {
  /** When this applies. */
  Class<? extends Condition> when() default Condition.Always.class;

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
    Expects[] value();
  }
}
