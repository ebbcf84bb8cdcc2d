package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.AnyEntryPointOp;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.enums.ExecutionModel;
import java.util.List;
import java.util.stream.Stream;

/** What a module holds at its top. */
public final class Stages {
  private Stages() {}

  /** Returns a module, or throws its verifier's errors. */
  public static SpirvModuleOp verified(SpirvModuleOp module) {
    List<Diagnostic> errors = module.verify();
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    return module;
  }

  /** Returns the ops directly inside a module. */
  public static Stream<Operation> contents(SpirvModuleOp module) {
    return module.body().blocks().stream().flatMap(block -> block.operations().stream());
  }

  /** Returns whether a module offers nothing to run, and so is valid only with Linkage. */
  public static boolean isLibrary(SpirvModuleOp module) {
    return contents(module).noneMatch(op -> op instanceof AnyEntryPointOp || op instanceof GraphOp);
  }

  /** Returns the execution models of its entry points. */
  public static List<ExecutionModel> of(SpirvModuleOp module) {
    return contents(module)
        .filter(EntryPointOp.class::isInstance)
        .map(op -> ((EntryPointOp) op).executionModel())
        .distinct()
        .toList();
  }
}
