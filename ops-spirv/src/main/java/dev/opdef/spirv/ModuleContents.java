package dev.opdef.spirv;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.enums.LinkageType;
import java.util.HashSet;
import java.util.Set;

/** The rules that relate the ops directly inside a module. Each error stands at the op at fault. */
final class ModuleContents {
  private record EntryPoint(ExecutionModel model, String name) {}

  private ModuleContents() {}

  static void verify(SpirvModuleOp module) {
    Set<EntryPoint> entryPoints = new HashSet<>();
    for (Block block : module.body().blocks()) {
      for (Operation op : block) {
        verifyDialect(op);
        if (op instanceof EntryPointOp entry) {
          Diagnostics.of(op)
              .require(
                  entryPoints.add(new EntryPoint(entry.executionModel(), entry.exportedName())),
                  "duplicate of a previous EntryPointOp");
        } else if (op instanceof FuncOp function) {
          verifyFunction(function);
        }
      }
    }
  }

  private static void verifyFunction(FuncOp function) {
    boolean imported =
        function
            .linkageAttributes()
            .filter(linkage -> linkage.linkageType() == LinkageType.IMPORT)
            .isPresent();
    Diagnostics.of(function)
        .require(
            imported || !function.isDeclaration(), "has no body, and so needs 'Import' linkage");
    for (Block block : function.body().blocks()) {
      block.forEach(ModuleContents::verifyDialect);
    }
  }

  private static void verifyDialect(Operation op) {
    if (!op.definition().dialect().equals("spirv")) {
      throw Diagnostics.of(op).error("is in a 'spirv.module', which can only contain spirv.* ops");
    }
  }
}
