package dev.opdef.ir.rule;

import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.Set;

/**
 * Checks the name, the visibility and the place of an op that defines a symbol.
 *
 * @hidden
 */
public record SymbolRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    Attribute name = op.attribute("sym_name").orElse(null);
    if (name == null) {
      return;
    }
    out.require(name instanceof StringAttribute, "requires string attribute 'sym_name'");
    op.attribute("sym_visibility").ifPresent(visibility -> verifyVisibility(visibility, out));
    out.require(op.resultCount() == 0, "symbols must not have results");
    Operation parent = op.parentOp().orElse(null);
    out.require(
        parent == null || parent.has(SymbolTable.class) || !parent.definition().isRegistered(),
        "symbol's parent must have the SymbolTable trait");
  }

  private static void verifyVisibility(Attribute visibility, Diagnostics out) {
    if (!(visibility instanceof StringAttribute word)) {
      throw out.error(
          "requires visibility attribute 'sym_visibility' to be a string attribute, but got "
              + visibility);
    }
    out.require(
        Set.of("public", "private", "nested").contains(word.value()),
        "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got %s",
        word);
  }
}
