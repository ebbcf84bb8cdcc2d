package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.ShapedType;

/**
 * Checks that all operands and results whose rank is known have the same one.
 *
 * @hidden
 */
public record SameOperandsAndResultRankRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    OpTypes.requireOperands(op, out);
    int rank = -1;
    for (int i = 0; i < op.operandCount() + op.resultCount(); i++) {
      if (OpTypes.at(op, i) instanceof ShapedType type && type.hasRank()) {
        if (rank >= 0 && type.rank() != rank) {
          throw out.error(
              i < op.operandCount()
                  ? "operands don't have matching ranks"
                  : "result type has different rank than operands");
        }
        rank = type.rank();
      }
    }
  }
}
