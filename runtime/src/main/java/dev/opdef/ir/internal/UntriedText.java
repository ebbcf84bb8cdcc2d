package dev.opdef.ir.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.internal.text.op.FilePrinter;

/** Prints for those who test a syntax, from whom the generic form would hide its faults. */
public final class UntriedText {
  private UntriedText() {}

  /** Returns the custom form of a verified op, whether or not that reads back. */
  public static String of(Operation op) {
    return FilePrinter.untriedText(op);
  }
}
