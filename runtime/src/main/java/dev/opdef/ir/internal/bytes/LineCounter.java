package dev.opdef.ir.internal.bytes;

import java.nio.ByteBuffer;

/**
 * Finds lines and columns in a file. It walks from the place last asked for, so asking in rising
 * order reads the file once, and it keeps no table.
 */
public final class LineCounter {
  private final byte[] file;
  private final ByteBuffer words;
  private final int first;
  private int line = 1;
  private int lineStart;

  /** No line break lies between {@code lineStart} and this offset. */
  private int scanned;

  /** Creates a counter. A byte-order mark takes no column. */
  public LineCounter(byte[] file) {
    this.file = file;
    this.words = Words.view(file);
    this.first = Utf8.byteOrderMarkLength(file);
    this.lineStart = first;
    this.scanned = first;
  }

  /** Returns the line of an offset, from 1. */
  public int lineAt(int offset) {
    while (offset < lineStart && line > 1) {
      previousLine();
    }
    int i = scanned;
    for (; i < offset - Long.BYTES; i += Long.BYTES) {
      long breaks = Words.equalTo(words.getLong(i), '\n');
      if (breaks != 0) {
        line += Long.bitCount(breaks);
        lineStart = i + Words.last(breaks) + 1;
      }
    }
    for (; i < offset; i++) {
      if (file[i] == '\n') {
        line++;
        lineStart = i + 1;
      }
    }
    scanned = Math.max(scanned, offset);
    return line;
  }

  /** Saves reading a range that has no line break, if it lies ahead. */
  public void skip(int from, int to) {
    if (from >= scanned) {
      lineAt(from);
      scanned = to;
    }
  }

  /** Returns the column, from 1, of the offset last given to {@link #lineAt}. */
  public int columnAt(int offset) {
    return Math.max(offset - lineStart, 0) + 1;
  }

  /** Returns the offset at which a line starts, or -1 if the file has no such line. */
  public int startOfLine(int wanted) {
    while (line > wanted && line > 1) {
      previousLine();
    }
    while (line < wanted && scanned < file.length) {
      if (file[scanned++] == '\n') {
        line++;
        lineStart = scanned;
      }
    }
    return line == wanted ? lineStart : -1;
  }

  private void previousLine() {
    scanned = lineStart - 1;
    lineStart = scanned;
    while (lineStart > first && file[lineStart - 1] != '\n') {
      lineStart--;
    }
    line--;
  }
}
