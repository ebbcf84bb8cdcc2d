package dev.opdef.cli.batch;

import dev.opdef.cli.io.Source;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.spirv.SpirvModuleOp;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the {@code spirv.module} in an input. */
public final class SpirvInput {
  private static final int MAGIC = 0x07230203;
  private static final int SNIFFED_BYTES = 64;

  private SpirvInput() {}

  /** Returns whether an input starts as a binary of either byte order does. */
  static boolean isBinary(Source source) {
    byte[] bytes = source.bytes();
    int first = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
    return first == MAGIC || Integer.reverseBytes(first) == MAGIC;
  }

  /**
   * Returns the bytes of an input that is to be a binary.
   *
   * @param adviceOnText what to do if it is text
   */
  public static byte[] binary(Source source, String adviceOnText) {
    if (source.isBytecode()) {
      throw noBinary(source, "MLIR bytecode", "read it with 'opdef opt'");
    } else if (isText(source.bytes())) {
      throw noBinary(source, "text", adviceOnText);
    }
    return source.bytes();
  }

  private static boolean isText(byte[] bytes) {
    return bytes.length > 0
        && IntStream.range(0, Math.min(bytes.length, SNIFFED_BYTES))
            .map(i -> Byte.toUnsignedInt(bytes[i]))
            .allMatch(each -> each >= ' ' || Character.isWhitespace(each));
  }

  private static DiagnosticException noBinary(Source source, String kind, String advice) {
    return new DiagnosticException(
        Diagnostic.error(
            Location.file(source.name(), 0, 0),
            "this is " + kind + ", and no SPIR-V binary; " + advice));
  }

  /** Returns the one module of text or bytecode, unverified, since all its takers verify it. */
  public static SpirvModuleOp parse(Chunk chunk) {
    Operation top = chunk.parse();
    List<SpirvModuleOp> found = modulesIn(top);
    if (found.size() == 1) {
      return found.get(0);
    }
    List<Diagnostic> errors = top.verify();
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    Operation stray = top instanceof ModuleOp outer ? outer.body().lastOp().orElse(top) : top;
    if (stray instanceof SpirvModuleOp
        && stray.previousOp().orElse(null) instanceof SpirvModuleOp) {
      throw new DiagnosticException(
          Diagnostic.error(
                  stray.location(), "a binary holds one 'spirv.module', and this is another")
              .withNote(
                  stray.location(),
                  "lowering gives one for each public function; make the others private")
              .withNote(
                  stray.location(),
                  "--split-input-file takes those between '// -----' one by one"));
    }
    throw new DiagnosticException(
        Diagnostic.error(
            stray.location(),
            "expected one 'spirv.module' op and nothing else, got '"
                + stray.operationName()
                + "'"));
  }

  /**
   * Looks into a builtin module that holds one op, or that holds a GPU's code beside the host's,
   * which is not for the binary.
   */
  private static List<SpirvModuleOp> modulesIn(Operation op) {
    if (op instanceof SpirvModuleOp module) {
      return List.of(module);
    } else if (!(op instanceof ModuleOp)) {
      return List.of();
    } else if (op.attribute("gpu.container_module").isPresent()) {
      List<SpirvModuleOp> found = new ArrayList<>();
      op.walk(SpirvModuleOp.class, found::add);
      return found;
    }
    List<Operation> ops =
        op.regions().stream()
            .flatMap(region -> region.blocks().stream())
            .flatMap(block -> block.operations().stream())
            .toList();
    return ops.size() == 1 ? modulesIn(ops.get(0)) : List.of();
  }
}
