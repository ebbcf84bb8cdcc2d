package dev.opdef.spirv;

import static dev.opdef.spirv.internal.Stages.verified;

import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.binary.read.ModuleReader;
import dev.opdef.spirv.internal.binary.read.NameStripper;
import dev.opdef.spirv.internal.binary.write.ModuleWriter;
import dev.opdef.spirv.internal.requirement.Findings;
import dev.opdef.spirv.internal.requirement.TripleChoice;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads and writes SPIR-V binaries. */
public final class SpirvBinary {
  private SpirvBinary() {}

  /**
   * Returns the binary of a module, in little-endian words. One with no entry point is valid only
   * as a library, so it gets the capability Linkage.
   *
   * @throws DiagnosticException if the module is not valid, has no {@code vce_triple}, lacks a
   *     version, capability or extension that it needs, leaves a variable out of an entry point's
   *     list, or holds what a binary cannot. {@link SpirvModules#updateVce} mends what is lacking.
   */
  public static byte[] serialize(SpirvModuleOp module) {
    return serialize(module, warning -> {});
  }

  /**
   * As {@link #serialize(SpirvModuleOp)}.
   *
   * @param warnings takes what a client such as Vulkan may refuse, though {@code spirv-val} does
   *     not, and is told if the capability Linkage is added
   */
  public static byte[] serialize(SpirvModuleOp module, Consumer<Diagnostic> warnings) {
    return ModuleWriter.write(verified(module), findings -> Findings.deliver(findings, warnings));
  }

  /**
   * Returns the verified module that a binary of either byte order holds. Each op's location is its
   * word offset.
   *
   * @param context the dialects, which declare the instructions
   * @param sourceName what to call the binary in locations
   * @throws DiagnosticException if the binary is malformed, or holds a core instruction that no op
   *     declares
   */
  public static SpirvModuleOp deserialize(Context context, String sourceName, byte[] binary) {
    return new ModuleReader(context, sourceName, binary)
        .readKeeping(KeptIfInvalid.Always.class, warning -> {});
  }

  /**
   * As {@link #deserialize(Context, String, byte[])}, but an instruction that breaks the rules of a
   * {@link KeptIfInvalid} op becomes an {@link ExtInstOp}, which is written back unchanged.
   *
   * @param warnings takes the verifier's message for each such instruction
   */
  public static SpirvModuleOp deserialize(
      Context context, String sourceName, byte[] binary, Consumer<Diagnostic> warnings) {
    return new ModuleReader(context, sourceName, binary).readKeeping(KeptIfInvalid.class, warnings);
  }

  /**
   * Returns the capabilities of {@link SpirvModules#leastVce}, whatever a target allows, and
   * without the Linkage that the writer gives to a module with no entry point.
   *
   * @throws DiagnosticException if the module is not valid, or holds what a binary cannot
   */
  public static List<Capability> requiredCapabilities(SpirvModuleOp module) {
    return TripleChoice.of(ModuleWriter.needsOf(verified(module)), Optional.empty()).capabilities();
  }

  /**
   * Returns a binary without its debug names, source text and debug information. The names of entry
   * points and for linking stay, as do decorations and all ids.
   *
   * @param sourceName what to call the binary in errors
   * @throws DiagnosticException if the words are no header followed by instructions
   */
  public static byte[] stripNames(String sourceName, byte[] binary) {
    return NameStripper.strip(sourceName, binary);
  }
}
