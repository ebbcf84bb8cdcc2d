package dev.opdef.spirv;

import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.binary.read.ModuleReader;
import dev.opdef.spirv.internal.binary.read.NameStripper;
import dev.opdef.spirv.internal.binary.write.ModuleWriter;
import java.util.List;
import java.util.function.Consumer;

/** Reads and writes SPIR-V binaries. */
public final class SpirvBinary {
  private SpirvBinary() {}

  /**
   * Returns the binary of a module, in little-endian words.
   *
   * @throws DiagnosticException if the module is not valid, has no {@code vce_triple}, lacks a
   *     capability that an op or a type needs, or holds what a binary cannot
   */
  public static byte[] serialize(SpirvModuleOp module) {
    return ModuleWriter.write(verified(module));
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
    return verified(new ModuleReader(context, sourceName, binary).read());
  }

  /**
   * As {@link #deserialize(Context, String, byte[])}, but an instruction that breaks the rules of a
   * {@link KeptIfInvalid} op becomes an {@link ExtInstOp}, which is written back unchanged.
   *
   * @param warnings takes the verifier's message for each such instruction
   */
  public static SpirvModuleOp deserialize(
      Context context, String sourceName, byte[] binary, Consumer<Diagnostic> warnings) {
    ModuleReader reader = new ModuleReader(context, sourceName, binary);
    SpirvModuleOp module = reader.read();
    return module.verify().isEmpty() ? module : verified(reader.readAgainLeniently(warnings));
  }

  /**
   * Returns capabilities that are enough for a module's ops, types, models, modes and decorations,
   * without those that others among them imply. Where one of several would do, one that the module
   * declares is preferred.
   *
   * @throws DiagnosticException if the module is not valid, or holds what a binary cannot
   */
  public static List<Capability> requiredCapabilities(SpirvModuleOp module) {
    return ModuleWriter.requiredCapabilities(verified(module));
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

  private static SpirvModuleOp verified(SpirvModuleOp module) {
    List<Diagnostic> errors = module.verify();
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    return module;
  }
}
