package dev.opdef.ir.rule;

import dev.opdef.dsl.trait.Calls;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.AttributeMember;
import java.util.Optional;

/**
 * Finds the function that an op calls.
 *
 * @hidden
 */
public record CallsRule(AttributeMember<?> value) {
  /** Returns the op that a {@link Calls} op names; nothing for any other op. */
  public static Optional<Operation> calleeOf(Operation call) {
    for (CallsRule rule : call.definition().rules(CallsRule.class)) {
      if (rule.value.stored(call) instanceof SymbolRefAttribute reference) {
        return Symbols.live().lookup(call, reference);
      }
    }
    return Optional.empty();
  }
}
