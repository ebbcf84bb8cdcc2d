package dev.opdef.fuzz;

import dev.opdef.cli.robustness.Laws;

/** Fuzzes the text parser, and with what it accepts the printers, passes and serializer. */
public final class TextTarget {
  private TextTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Laws.checkTextWithSomePasses(input);
  }
}
