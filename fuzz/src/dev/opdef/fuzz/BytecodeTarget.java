package dev.opdef.fuzz;

import dev.opdef.cli.robustness.Laws;
import dev.opdef.ir.bytecode.Bytecode;

/** Fuzzes the reader of MLIR bytecode, and with what it accepts the printers and the writer. */
public final class BytecodeTarget {
  private BytecodeTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    if (Bytecode.isBytecode(input)) {
      Laws.checkBytecode(input);
    }
  }
}
