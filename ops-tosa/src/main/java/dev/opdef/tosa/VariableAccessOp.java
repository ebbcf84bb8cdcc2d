package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_VARIABLE;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Graphs;
import java.util.List;

/** An op that reads or writes a {@link VariableOp}. */
@Group("Variables")
@Supports(type = I8, profiles = PRO_INT, extensions = EXT_VARIABLE)
@Supports(
    type = {F16, F32},
    profiles = PRO_FP,
    extensions = EXT_VARIABLE)
public interface VariableAccessOp extends TosaOp {
  /** The variable's name. */
  @Attr
  @SymbolName
  String name();

  /** Checks that the variable is declared, and holds such a tensor. */
  @Verify
  default void verifyVariable(Diagnostics out, Symbols symbols) {
    if (!(symbols.resolve(this, SymbolRefAttribute.of(name())).orElse(null)
        instanceof VariableOp variable)) {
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
