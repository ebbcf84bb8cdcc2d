package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;

/** An error at an offset of the file. */
final class Fault extends DiagnosticException {
  private static final long serialVersionUID = 1;

  final String place;
  final long offset;
  final String reason;

  /** Makes the error for a place such as "the IR section". Line 0 stands for a whole file. */
  Fault(String file, String place, long offset, String reason) {
    super(
        Diagnostic.error(
            Location.file(file, 0, 0), "at offset " + offset + ", in " + place + ": " + reason));
    this.place = place;
    this.offset = offset;
    this.reason = reason;
  }
}
