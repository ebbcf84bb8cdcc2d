package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Scope;
import java.util.List;
import java.util.function.Predicate;

/**
 * Holds if an op's group is one of some scopes, or is left to a specialization constant.
 *
 * @hidden
 */
public record ExecutionScopeRule(List<Scope> value) implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    EnumKind<Scope> kind = SpirvAttributes.scopeKind();
    return op.attribute("execution_scope")
        .filter(kind::holds)
        .map(kind::unwrap)
        .map(value::contains)
        .orElse(true);
  }
}
