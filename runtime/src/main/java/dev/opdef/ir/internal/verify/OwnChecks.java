package dev.opdef.ir.internal.verify;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Blame;

/** Runs the checks that an op's declaration gives, so that any failure names the op. */
final class OwnChecks {
  private OwnChecks() {}

  static void verify(AbstractOperation op, Diagnostics out) {
    try {
      op.definition().behavior().verify(op, out);
    } catch (RuntimeException e) {
      throw blame(op, e);
    }
  }

  static void verifyRegions(AbstractOperation op, Diagnostics out) {
    try {
      op.definition().behavior().verifyRegions(op, out);
    } catch (RuntimeException e) {
      throw blame(op, e);
    }
  }

  static void verifySymbolUses(AbstractOperation op, Symbols symbols) {
    try {
      op.definition().behavior().verifySymbolUses(op, symbols, Diagnostics.of(op));
    } catch (RuntimeException e) {
      throw blame(op, e);
    }
  }

  private static DiagnosticException blame(Operation op, RuntimeException failure) {
    return Blame.on(op.operationName(), op.location(), "verifier", failure);
  }
}
