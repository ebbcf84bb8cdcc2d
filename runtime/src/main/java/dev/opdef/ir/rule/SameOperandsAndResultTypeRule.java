package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;

/**
 * Checks that all operands and results have the same type, as far as their shapes are known.
 *
 * @hidden
 */
public record SameOperandsAndResultTypeRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    OpTypes.requireOperandsAndResults(op, out);
    Type expected = op.result(0).type();
    for (int i = 0; i < op.operandCount() + op.resultCount(); i++) {
      Type type = OpTypes.at(op, i);
      if (!type.equals(expected)) {
        verifyCompatible(expected, type, out);
      }
    }
  }

  private static void verifyCompatible(Type expected, Type type, Diagnostics out) {
    out.require(
        expected instanceof ShapedType one
            && type instanceof ShapedType other
            && one.elementType().equals(other.elementType())
            && one.shape().isCompatibleWith(other.shape()),
        "requires the same type for all operands and results");
    if (expected instanceof TensorType one && one.encoding().isPresent()) {
      out.require(
          type instanceof TensorType other && one.encoding().equals(other.encoding()),
          "requires the same encoding for all operands and results");
    }
  }
}
