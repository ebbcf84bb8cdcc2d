package dev.opdef.standard.internal.arith;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Builds an op of the same kind as another, for a rule that a family shares. */
public final class Rebuilt {
  private Rebuilt() {}

  /** Builds one with no attributes, and so without the promises that the model makes. */
  public static Operation plain(
      Operation model, Type type, List<Value<?>> operands, Builder builder) {
    OperationState state = builder.state(model.definition());
    operands.forEach(state::addOperand);
    state.addResultType(type);
    return builder.create(state);
  }
}
