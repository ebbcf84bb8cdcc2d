package dev.opdef.spirv.instruction;

import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.write.ModuleWriter;
import java.util.List;
import java.util.Set;

/** Puts a few lines of ops into a function of a module, whose arguments are their free values. */
final class Lines {
  static final Context CONTEXT = Context.withInstalledDialects();

  private Lines() {}

  /** Ops that define a symbol stay outside the function. The module is not verified. */
  static SpirvModuleOp module(String lines) {
    ParseOptions options = ParseOptions.DEFAULT.withFreeValues(true).withVerification(false);
    Block fragment = ((ModuleOp) CONTEXT.parse(lines, options)).body();
    VceAttribute library =
        SpirvAttributes.vce(Version.V1_6, List.of(Capability.LINKAGE), List.of());
    return new SpirvOps(Builder.detached())
        .module(
            AddressingModel.PHYSICAL64,
            MemoryModel.OPEN_CL,
            module -> module.vceTriple(library),
            top -> fill(top, fragment));
  }

  private static void fill(Builder top, Block fragment) {
    for (Operation op : fragment.operations()) {
      if (op.has(Symbol.class)) {
        op.detach();
        top.insert(op);
      }
    }
    FunctionType type = FunctionType.of(fragment.argumentTypes(), List.of());
    new SpirvOps(top)
        .func(
            "main",
            type,
            Set.of(),
            body -> {
              for (Value<?> free : fragment.arguments()) {
                free.replaceAllUsesWith(body.block().argument(free.index()));
              }
              for (Operation op : fragment.operations()) {
                op.detach();
                body.insert(op);
              }
              new SpirvOps(body).return_();
            });
  }

  static SpirvModuleOp throughBinary(SpirvModuleOp module) {
    return SpirvBinary.deserialize(
        CONTEXT, "test.spv", ModuleWriter.write(Stages.verified(module), findings -> {}));
  }

  /** Returns the message of the first error in parsing or verifying, or the empty string. */
  static String errorOf(String lines) {
    try {
      return module(lines).verify().stream().map(Diagnostic::message).findFirst().orElse("");
    } catch (DiagnosticException e) {
      return e.diagnostics().get(0).message();
    }
  }
}
