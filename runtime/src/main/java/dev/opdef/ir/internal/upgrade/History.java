package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.rule.ReplacesRule;
import dev.opdef.ir.spi.RetiredForm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The retired forms of the ops that one upgrade meets, each made once. */
public final class History {
  private final Map<OpDefinition, List<RetiredForm>> forms = new HashMap<>();
  private final Predicate<RetiredForm> used;

  public History(Predicate<RetiredForm> used) {
    this.used = used;
  }

  /** Returns an op's forms, in the order in which they are applied. */
  public List<RetiredForm> of(OpDefinition op) {
    return forms.computeIfAbsent(
        op, each -> each.behavior().retiredForms().stream().filter(used).toList());
  }

  /** Returns whether an op once had an attribute, whether or not a form can upgrade that. */
  public boolean hadAttribute(OpDefinition op, String name) {
    return of(op).stream().anyMatch(form -> form.retires(name))
        || op.rules(ReplacesRule.class).stream().anyMatch(rule -> rule.attributes().contains(name));
  }
}
