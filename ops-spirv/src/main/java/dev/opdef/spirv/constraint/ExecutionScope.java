package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.rule.ExecutionScopeRule;
import java.lang.annotation.Repeatable;

/** The attribute {@code execution_scope} is one of some scopes, as far as it is known. */
@Repeatable(ExecutionScope.Repeated.class)
@Trait(
    value = "execution_scope must be Scope of value {value: or }",
    brief = "`execution_scope` is {value: or }.")
@ImplementedBy(ExecutionScopeRule.class)
public @interface ExecutionScope {
  /** The scopes. */
  Scope[] value();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @interface Repeated {
    /** The uses, in source order. */
    ExecutionScope[] value();
  }
}
