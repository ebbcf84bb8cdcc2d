package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.List;
import java.util.Optional;

/** Finds what an upgrade has read, no form has taken, and the parser would refuse. */
final class Leftovers {
  private Leftovers() {}

  static void requireNone(Operation op) {
    Diagnostics out = Diagnostics.of(op);
    List<OpDefinition> own = List.of(op.definition());
    for (String name : op.extraAttributes().asMap().keySet()) {
      Optional<String> advice = Advice.byHand(own, rule -> rule.attributes().contains(name));
      if (advice.isPresent()) {
        throw out.error("attribute '" + name + "' is " + advice.get());
      }
    }
    requireNoneIn(op.properties(), out);
    requireNoneIn(op.extraAttributes(), out);
  }

  private static void requireNoneIn(Attribute attribute, Diagnostics out) {
    if (attribute instanceof RetiredAttribute retired) {
      throw out.error(
          "holds '"
              + retired.name()
              + "', which is from an earlier version, where no upgrade takes it");
    } else if (attribute instanceof DictionaryAttribute dictionary) {
      dictionary.asMap().values().forEach(each -> requireNoneIn(each, out));
    } else if (attribute instanceof ArrayAttribute array) {
      array.elements().forEach(each -> requireNoneIn(each, out));
    }
  }
}
