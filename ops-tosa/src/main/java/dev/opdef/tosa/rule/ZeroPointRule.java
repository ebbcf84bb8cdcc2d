package dev.opdef.tosa.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ZeroPoints;
import java.util.List;

/**
 * Checks the type of a zero point, and its value if that is known.
 *
 * @hidden
 */
public record ZeroPointRule(ValueMember of, ValueMember is) implements TraitRule, ConstantOperands {
  @Override
  public void verify(Operation op, Diagnostics out) {
    Value<?> tensor = of.value(op);
    Value<?> zeroPoint = is.value(op);
    Type needed = Elements.isBlockScaled(tensor) ? FloatType.F32 : Elements.stored(tensor);
    if (!needed.equals(Elements.of(zeroPoint))) {
      throw out.error(
          "needs "
              + is
              + " of element type "
              + needed
              + " to suit "
              + of
              + ", but got "
              + Elements.of(zeroPoint));
    }
    ZeroPoints.requireZeroUnlessInt8(op, of, is, Constants.DECLARED, out);
  }

  @Override
  public List<ValueMember> value() {
    return List.of(is);
  }
}
