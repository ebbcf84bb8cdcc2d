package dev.opdef.core.pass;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import java.util.function.Consumer;

/**
 * Erases the symbols that are not public, and that nothing which stays refers to. A symbol stays if
 * an unregistered op, attribute or type might refer to it.
 */
@PassDef(name = "symbol-dce", standard = true)
@Example(
    value =
        """
    func.func private @unused()
    func.func @f() {
      return
    }""",
    becomes =
        """
    func.func @f() {
      return
    }""")
public record SymbolDce() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    LiveSymbols.requireTable(root, "symbol-dce");
    new LiveSymbols(root, symbol -> true).eraseTheRest();
  }
}
