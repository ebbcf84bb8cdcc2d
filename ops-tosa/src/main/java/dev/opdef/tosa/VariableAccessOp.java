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
  /** The name of a {@code tosa.variable}. */
  @Attr
  @SymbolName
  String name();

  /**
   * A {@code tosa.variable} of that name stands in the nearest symbol table, such as the module. It
   * has the element type and the known sizes of the tensor.
   */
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
