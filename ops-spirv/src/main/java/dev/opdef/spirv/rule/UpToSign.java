package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Predicate;

/**
 * The rules that ask for equal types, but let integers differ in signedness.
 *
 * @hidden
 */
public final class UpToSign {
  private UpToSign() {}

  /**
   * Holds if some single operands and results agree.
   *
   * @hidden
   */
  public record Members(List<ValueMember> value) implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      Type first = value.get(0).type(op);
      for (ValueMember member : value) {
        if (!Components.matchUpToSign(first, member.type(op))) {
          return false;
        }
      }
      return true;
    }
  }

  /**
   * Checks that all operands agree.
   *
   * @hidden
   */
  public record Operands() implements TraitRule {
    @Override
    public void verify(Operation op, Diagnostics out) {
      out.require(
          operandsMatch(op, op.operand(0).type()),
          "requires all operands to have the same type, signedness aside");
    }
  }

  /**
   * Checks that all operands agree with the result.
   *
   * @hidden
   */
  public record OperandsAndResults() implements TraitRule {
    @Override
    public void verify(Operation op, Diagnostics out) {
      out.require(
          operandsMatch(op, op.result(0).type()),
          "requires the same type for all operands and results, signedness aside");
    }
  }

  private static boolean operandsMatch(Operation op, Type type) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (!Components.matchUpToSign(type, op.operand(i).type())) {
        return false;
      }
    }
    return true;
  }
}
