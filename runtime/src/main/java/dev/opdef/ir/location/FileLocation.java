package dev.opdef.ir.location;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A place or a stretch in a text file: {@code "a.py":1:2}, {@code "a.py":1:2 to 4:5}. */
public final class FileLocation implements Location {
  private final String file;
  private final int line;
  private final int column;
  private final int endLine;
  private final int endColumn;

  FileLocation(String file, int line, int column, int endLine, int endColumn) {
    this.file = file;
    this.line = line;
    this.column = column;
    this.endLine = endLine;
    this.endColumn = endColumn;
  }

  /**
   * Returns another place in the same file, without checking its name again.
   *
   * @hidden
   */
  public FileLocation movedTo(int newLine, int newColumn) {
    return new FileLocation(file, newLine, newColumn, newLine, newColumn);
  }

  /** Returns the name of the file. */
  public String file() {
    return file;
  }

  /** Returns the first line. */
  public int line() {
    return line;
  }

  /** Returns the column in the first line. */
  public int column() {
    return column;
  }

  /** Returns the last line, which is the first for a single place. */
  public int endLine() {
    return endLine;
  }

  /** Returns the column in the last line. */
  public int endColumn() {
    return endColumn;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileLocation that
        && line == that.line
        && column == that.column
        && endLine == that.endLine
        && endColumn == that.endColumn
        && file.equals(that.file);
  }

  @Override
  public int hashCode() {
    return Hashes.ofNumbers(Hashes.ofText(file), line, column, endLine, endColumn);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
