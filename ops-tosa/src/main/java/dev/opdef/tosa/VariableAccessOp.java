package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.Graphs;
import java.util.List;

/** An op that reads or writes a {@link VariableOp}. */
@Group("Variables")
public interface VariableAccessOp extends TosaOp {
  /** The variable's name. */
  @Attr
  @SymbolName
  String name();

  /** Checks that the variable is declared, and holds such a tensor. */
  @Verify
  default void verifyVariable(Diagnostics out, Symbols symbols) {
    if (!(symbols.lookup(this, name()).orElse(null) instanceof VariableOp variable)) {
      throw out.error("'" + name() + "' has not been declared by 'tosa.variable'");
    }
    Value<?> tensor = resultCount() > 0 ? result(0) : operand(0);
    Graphs.requireMatch(
        "tensor",
        List.of(tensor.type()),
        "variable '" + name() + "'",
        List.of(variable.tensorType()),
        out);
  }
}
