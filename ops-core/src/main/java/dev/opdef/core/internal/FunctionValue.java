package dev.opdef.core.internal;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.type.Type;

/** The datum of a value of function type. */
public record FunctionValue(FunctionLikeOp function) implements Datum {
  @Override
  public boolean fits(Type type) {
    return function.functionType().equals(type);
  }

  @Override
  public String toString() {
    return "@" + function.symName();
  }
}
