package dev.opdef.ir.diagnostic;

import dev.opdef.ir.internal.bytes.LineCounter;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.Location;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Shows diagnostics with the line of source that each is about, and a caret under the place. */
public final class DiagnosticRenderer {
  /** How many bytes of a long line are shown on each side of the caret. */
  private static final int CONTEXT = 160;

  private static final String ELLIPSIS = "...";

  private final String fileName;
  private final byte[] source;
  private final LineCounter lines;

  /** Creates a renderer for one file, to be used by one thread. The bytes are not copied. */
  public DiagnosticRenderer(String fileName, byte[] source) {
    this.fileName = fileName;
    this.source = source;
    this.lines = new LineCounter(source);
  }

  /** Returns a diagnostic and its notes, each line ended. Places in other files get no excerpt. */
  public String render(Diagnostic diagnostic) {
    StringBuilder text = new StringBuilder();
    append(text, diagnostic, true);
    return text.toString();
  }

  /** Returns the line and column of a byte of the file, for a diagnostic of one's own. */
  public Location locate(int offset) {
    Objects.checkIndex(offset, source.length + 1);
    return Location.file(fileName, lines.lineAt(offset), lines.columnAt(offset));
  }

  private void append(StringBuilder text, Diagnostic diagnostic, boolean withExcerpt) {
    text.append(diagnostic.headline()).append('\n');
    FileLocation place = diagnostic.fileLocation().orElse(null);
    if (withExcerpt && place != null && place.file().equals(fileName)) {
      appendExcerpt(text, place);
    }
    for (Diagnostic note : diagnostic.notes()) {
      append(text, note, !note.location().equals(diagnostic.location()));
    }
  }

  private void appendExcerpt(StringBuilder text, FileLocation place) {
    int lineStart = lines.startOfLine(place.line());
    if (lineStart < 0 || place.column() < 1 || place.column() - 1 > source.length - lineStart) {
      return;
    }
    int caret = lineStart + place.column() - 1;
    if (lines.lineAt(caret) != place.line()) {
      return;
    }
    int from = Math.max(lineStart, caret - CONTEXT);
    while (from < caret && isContinuation(from)) {
      from++;
    }
    int to = caret;
    while (!endsLine(to)
        && (to - from < 2 * CONTEXT || (isContinuation(to) && to - from < 3 * CONTEXT))) {
      to++;
    }
    String before = (from > lineStart ? ELLIPSIS : "") + show(from, caret);
    text.append(before).append(show(caret, to)).append(endsLine(to) ? "" : ELLIPSIS).append('\n');
    text.append(" ".repeat(before.codePointCount(0, before.length()))).append("^\n");
  }

  private boolean endsLine(int offset) {
    return offset == source.length || source[offset] == '\n' || source[offset] == '\r';
  }

  private boolean isContinuation(int offset) {
    return (source[offset] & 0xC0) == 0x80;
  }

  /** Control characters become spaces: a tab would move the caret, and others upset a terminal. */
  private String show(int from, int to) {
    char[] chars = new String(source, from, to - from, StandardCharsets.UTF_8).toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i])) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }
}
