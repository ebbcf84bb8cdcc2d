package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.Type;
import java.util.function.Predicate;

/**
 * Holds if all operands and the result are built from one type of scalar.
 *
 * @hidden
 */
public record HasOneComponentType() implements Predicate<Operation> {
  @Override
  public boolean test(Operation op) {
    Type component = Components.typeOf(op.result(0).type());
    for (int i = 0; i < op.operandCount(); i++) {
      if (!Components.typeOf(op.operand(i).type()).equals(component)) {
        return false;
      }
    }
    return true;
  }
}
