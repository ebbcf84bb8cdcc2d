package dev.opdef.ir;

import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.op.FilePrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Writes ops as MLIR text. Options are immutable.
 *
 * <p>An op that is in no block is written as a file, with its aliases, its resources and a last
 * line break. Any other op is written alone, with the names that its values have when the nearest
 * isolated op, such as its function, is written alone.
 */
public final class PrintOptions {
  /** The custom syntax without locations, or the generic form if the op does not verify. */
  public static final PrintOptions DEFAULT = new PrintOptions(false, false, false);

  private final boolean generic;
  private final boolean debugInfo;
  private final boolean verified;

  private PrintOptions(boolean generic, boolean debugInfo, boolean verified) {
    this.generic = generic;
    this.debugInfo = debugInfo;
    this.verified = verified;
  }

  /** Returns these options, with the generic form or the custom syntax. */
  public PrintOptions withGeneric(boolean wanted) {
    return new PrintOptions(wanted, debugInfo, verified);
  }

  /** Returns these options, with or without locations. */
  public PrintOptions withDebugInfo(boolean wanted) {
    return new PrintOptions(generic, wanted, verified);
  }

  /** Returns these options for IR that the caller has verified, which saves doing so again. */
  public PrintOptions assumingVerified() {
    return new PrintOptions(generic, debugInfo, true);
  }

  /** Returns whether all ops are written in the generic form. */
  public boolean generic() {
    return generic;
  }

  /** Returns whether locations are written. */
  public boolean debugInfo() {
    return debugInfo;
  }

  /** Returns the text of an op. */
  public String text(Operation op) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      print(op, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    byte[] bytes = out.toByteArray();
    return Utf8.decode(bytes, 0, bytes.length);
  }

  /** Writes the text of an op in UTF-8. The stream needs no buffer, and is left open. */
  public void print(Operation op, OutputStream out) throws IOException {
    FilePrinter.print(op, this, verified, out);
  }
}
