package dev.opdef.ir.internal.bytes;

import java.nio.ByteBuffer;

/**
 * Finds lines and columns in a file. It walks on from the place last asked for, so asking in rising
 * order reads the file once. Any other place is reached from a mark that it left on the way.
 */
public final class LineCounter {
  /** The number of bytes from one mark to the next. */
  private static final int STEP = 1 << 10;

  private final byte[] file;
  private final ByteBuffer words;
  private final int first;

  // The line, and its start, at each multiple of the step that has been reached.
  private final int[] markedLines;
  private final int[] markedStarts;
  private int marks;

  private int line = 1;
  private int lineStart;

  /** No line break lies between {@code lineStart} and this offset. */
  private int scanned;

  /** Creates a counter. A byte-order mark takes no column. */
  public LineCounter(byte[] file) {
    this.file = file;
    this.words = Words.view(file);
    this.first = Utf8.byteOrderMarkLength(file);
    this.markedLines = new int[file.length / STEP + 1];
    this.markedStarts = new int[markedLines.length];
    this.lineStart = first;
    this.scanned = first;
    mark();
  }

  /** Returns the line of an offset, from 1. */
  public int lineAt(int offset) {
    int nearest = Math.min(offset / STEP, marks - 1);
    if (offset < lineStart || nearest * STEP > scanned) {
      resumeAt(nearest);
    }
    while (marks <= offset / STEP) {
      scanTo(marks * STEP);
      mark();
    }
    scanTo(offset);
    return line;
  }

  /** Saves reading a range that has no line break, if it lies ahead. */
  public void skip(int from, int to) {
    if (from >= scanned) {
      lineAt(from);
      scanned = to;
      while (marks <= to / STEP) {
        mark();
      }
    }
  }

  /** Returns the column, from 1, of the offset last given to {@link #lineAt}. */
  public int columnAt(int offset) {
    return Math.max(offset - lineStart, 0) + 1;
  }

  /** Returns the offset at which a line starts, or -1 if the file has no such line. */
  public int startOfLine(int wanted) {
    while (marks < markedLines.length && markedLines[marks - 1] < wanted) {
      lineAt(marks * STEP);
    }
    resumeAt(lastMarkBefore(wanted));
    while (line < wanted && scanned < file.length) {
      scanTo(scanned + 1);
    }
    return line == wanted ? lineStart : -1;
  }

  /** Returns the last mark in a line before this one, or the first mark if there is none. */
  private int lastMarkBefore(int wanted) {
    int low = 0;
    int high = marks - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (markedLines[middle] < wanted) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private void mark() {
    markedLines[marks] = line;
    markedStarts[marks] = lineStart;
    marks++;
  }

  private void resumeAt(int mark) {
    line = markedLines[mark];
    lineStart = markedStarts[mark];
    scanned = Math.max(mark * STEP, first);
  }

  private void scanTo(int offset) {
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
  }
}
