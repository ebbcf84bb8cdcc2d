package dev.opdef.tosa.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Elements;
import java.util.List;

/**
 * Checks that some members store the same element type.
 *
 * @hidden
 */
public record SameStorageTypeRule(List<ValueMember> value) implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    Type first = null;
    for (ValueMember member : value) {
      for (Value<?> each : member.values(op)) {
        Type stored = Elements.stored(each);
        if (first != null && !first.equals(stored)) {
          throw out.error(
              "needs the same element type in " + value + ", but got " + first + " and " + stored);
        }
        first = stored;
      }
    }
  }
}
