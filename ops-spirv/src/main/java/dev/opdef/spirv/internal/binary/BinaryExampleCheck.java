package dev.opdef.spirv.internal.binary;

import dev.opdef.core.ExampleCheck;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.write.ModuleWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sends the example of an instruction in a function through the binary form and back. */
public final class BinaryExampleCheck implements ExampleCheck {
  @Override
  public void check(Context context, OpDefinition subject, ModuleOp program) {
    // A branch may be rebuilt as another op, so only straight-line instructions must come back.
    if (subject.opcode().isEmpty() || !subject.successors().isEmpty()) {
      return;
    }
    Optional<Operation> found =
        find(program, subject).filter(op -> op.enclosing(FuncOp.class).isPresent());
    if (found.isEmpty()) {
      return;
    }
    Diagnostics out = Diagnostics.of(found.get());
    byte[] binary =
        write(
            found
                .get()
                .enclosing(SpirvModuleOp.class)
                .filter(module -> module.vceTriple().isPresent())
                .orElseGet(() -> moduleOf(program)));
    SpirvModuleOp again =
        SpirvBinary.deserialize(context, "<" + subject.name() + " binary>", binary);
    out.require(
        find(again, subject).isPresent(), "is not in the module that is read from its binary");
    out.require(
        Arrays.equals(binary, write(again)), "gives another binary once it has been read back");
  }

  /** An example is a fragment, so it is not held to what a whole module must declare. */
  private static byte[] write(SpirvModuleOp module) {
    return ModuleWriter.write(Stages.verified(module), findings -> {});
  }

  /** Moves a program's ops into a module. */
  private static SpirvModuleOp moduleOf(ModuleOp program) {
    List<Operation> ops =
        program.body().operations().stream()
            .flatMap(
                op ->
                    op instanceof SpirvModuleOp inner
                        ? inner.regions().get(0).entry().operations().stream()
                        : Stream.of(op))
            .toList();
    ops.forEach(Operation::detach);
    return new SpirvOps(Builder.detached())
        .module(
            AddressingModel.PHYSICAL64,
            MemoryModel.OPEN_CL,
            options -> options.vceTriple(SpirvAttributes.vce(Version.V1_6, List.of(), List.of())),
            body -> ops.forEach(body::insert));
  }

  private static Optional<Operation> find(Operation root, OpDefinition definition) {
    List<Operation> all = new ArrayList<>();
    root.walk(all::add);
    return all.stream().filter(op -> op.definition().equals(definition)).findFirst();
  }
}
