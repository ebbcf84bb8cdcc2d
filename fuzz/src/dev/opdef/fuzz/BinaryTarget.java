package dev.opdef.fuzz;

import dev.opdef.cli.robustness.Laws;

/** Fuzzes the SPIR-V reader, and with what it accepts the printers and the serializer. */
public final class BinaryTarget {
  private BinaryTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Laws.checkBinary(input);
  }
}
