package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.LineCounter;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.Location;
import java.util.Arrays;

/**
 * A file of MLIR text. The parsers of its chunks share it, in one thread, so lines are counted
 * once.
 */
public final class Source {
  private static final byte[] SPIRV_MAGIC = {0x03, 0x02, 0x23, 0x07};

  private final String name;
  private final byte[] bytes;
  private final LineCounter lines;
  private final FileLocation wholeFile;

  /** Creates a source. The bytes are not copied. */
  public Source(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
    this.lines = new LineCounter(bytes);
    this.wholeFile = Location.file(name, 0, 0);
  }

  /** Returns the name that locations carry. */
  public String name() {
    return name;
  }

  /** Returns the whole file, not a copy. */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns the line and column of an offset. It is fastest for rising offsets. */
  public FileLocation location(int offset) {
    int line = lines.lineAt(offset);
    return wholeFile.movedTo(line, lines.columnAt(offset));
  }

  /** Spares the line count a long range that is known to have no line break. */
  void noteUnbroken(int from, int to) {
    lines.skip(from, to);
  }

  /** Throws if the file is in an encoding that is not read, and says how to convert it. */
  void checkIsText() {
    if (startsWith(SPIRV_MAGIC)) {
      throw refusal(
          "this is a SPIR-V binary; read it with 'opdef translate --deserialize-spirv FILE'");
    }
    if (startsWith((byte) 0xFF, (byte) 0xFE) || startsWith((byte) 0xFE, (byte) 0xFF)) {
      throw refusal("this file is in UTF-16; save it as UTF-8");
    }
  }

  private boolean startsWith(byte... prefix) {
    return bytes.length >= prefix.length
        && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
  }

  private DiagnosticException refusal(String message) {
    // Line 0 keeps the binary from being shown as an excerpt.
    return new DiagnosticException(Diagnostic.error(wholeFile, message));
  }
}
