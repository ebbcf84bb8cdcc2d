package dev.opdef.spirv.internal.requirement;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.Capability;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;

/**
 * Names the earlier capabilities that imply this one. They cannot say so themselves, since an
 * annotation cannot name a later constant, and the order of the constants is API.
 */
@Target(ElementType.FIELD)
@Trait(value = "some capabilities of lower numbers imply it too", table = "Also implied")
@ImplementedBy(ImpliedBy.Rule.class)
public @interface ImpliedBy {
  /** The capabilities. */
  Capability[] value();

  /** One use. */
  record Rule(List<Capability> value) {}
}
