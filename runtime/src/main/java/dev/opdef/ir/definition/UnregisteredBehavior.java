package dev.opdef.ir.definition;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.spi.OpBehavior;

/** The behaviour of an op without a declaration: it has only the generic form, and no rules. */
final class UnregisteredBehavior extends OpBehavior {
  @Override
  public AbstractOperation create(OperationState state) {
    return new UnregisteredOp(state);
  }

  @Override
  public void verify(Operation op, Diagnostics out) {}

  private static final class UnregisteredOp extends AbstractOperation {
    UnregisteredOp(OperationState state) {
      super(state);
    }
  }
}
