package dev.opdef.examples;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.pass.Canonicalize;
import dev.opdef.core.pass.Cse;
import dev.opdef.core.pass.Inline;
import dev.opdef.core.pass.SymbolDce;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Pipeline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Inlines the calls of any dialect, and removes what is repeated or not needed. */
public final class Optimize {
  private Optimize() {}

  public static void main(String[] arguments) throws IOException {
    ModuleOp module = Context.withInstalledDialects().parse(Path.of(arguments[0]));
    optimize(module).forEach(System.err::println);
    System.out.print(module);
  }

  static List<Diagnostic> optimize(Operation module) {
    Pipeline pipeline =
        Pipeline.of(new Inline(), new SymbolDce())
            .thenOnEach(FunctionLikeOp.class, Pipeline.of(new Cse(), new Canonicalize()));
    return PassManager.DEFAULT.run(pipeline, module);
  }
}
