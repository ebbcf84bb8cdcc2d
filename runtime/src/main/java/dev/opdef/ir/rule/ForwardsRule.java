package dev.opdef.ir.rule;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Locale;

/**
 * Checks that some operands fit the arguments of a successor, or each group those of its own.
 *
 * @hidden
 */
public record ForwardsRule(ValueMember operands, SuccessorMember to) implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    List<List<Type>> groups = operands.groupTypes(op);
    List<Block> targets = to.blocks(op);
    if (operands.isGrouped() && groups.size() != targets.size()) {
      throw out.error(
          String.format(
              Locale.ROOT,
              "needs one group of '%s' for each of the %s successors in '%s', but has %s",
              operands.name(),
              targets.size(),
              to.name(),
              groups.size()));
    }
    int position = to.index();
    for (Block target : targets) {
      List<Type> passed = groups.get(operands.isGrouped() ? position - to.index() : 0);
      List<Type> taken = target.argumentTypes();
      if (passed.size() != taken.size()) {
        throw error(
            op,
            "branch has %s operands for successor #%s, but target block has %s",
            passed.size(),
            position,
            taken.size());
      }
      for (int i = 0; i < passed.size(); i++) {
        if (!passed.get(i).equals(taken.get(i))) {
          throw error(op, "type mismatch for bb argument #%s of successor #%s", i, position);
        }
      }
      position++;
    }
  }

  // MLIR words these without the op's name in front.
  private static DiagnosticException error(Operation op, String message, Object... arguments) {
    return new DiagnosticException(
        Diagnostic.error(op.location(), String.format(Locale.ROOT, message, arguments)));
  }
}
