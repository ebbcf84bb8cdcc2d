package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.internal.bytes.Names;

/** Chooses between the spellings {@code !dialect.name<body>} and {@code !dialect<name body>}. */
final class DialectSymbolPrinter {
  private DialectSymbolPrinter() {}

  /** Writes the short spelling up to the data, and returns the offset for {@link #end}. */
  static int begin(ByteSink out, char sigil, String dialect) {
    out.write(sigil);
    out.write(dialect);
    int dot = out.hold();
    out.write('.');
    return dot;
  }

  /** Changes to the long spelling if the data needs it. A body that starts a word gets a space. */
  static void end(ByteSink out, int dot, int bodyStart) {
    boolean needsSpace = bodyStart < out.size() && Names.continuesSuffix(out.byteAt(bodyStart));
    if (needsSpace || !isNameAndBrackets(out, dot + 1)) {
      byte[] body = out.cut(bodyStart);
      byte[] name = out.cut(dot);
      name[0] = '<';
      out.write(name);
      out.write(needsSpace ? " " : "");
      out.write(body);
      out.write('>');
    }
    out.release();
  }

  /** Names the body that starts at {@code start} unless it is in angle brackets, and says if so. */
  static boolean nameUnlessEnclosed(
      ByteSink out, int start, char sigil, String dialect, String mnemonic) {
    if (isEnclosed(out, start)) {
      return false;
    }
    byte[] body = out.cut(start);
    int dot = begin(out, sigil, dialect);
    out.write(mnemonic);
    int bodyStart = out.size();
    out.write(body);
    end(out, dot, bodyStart);
    return true;
  }

  static void printOpaque(ByteSink out, char sigil, String dialect, String data) {
    int dot = begin(out, sigil, dialect);
    out.write(data);
    end(out, dot, out.size());
  }

  private static boolean isNameAndBrackets(ByteSink out, int from) {
    int end = out.size();
    if (from == end || !Names.startsKeyword(out.byteAt(from)) || out.byteAt(from) == '_') {
      return false;
    }
    int i = from;
    while (i < end && Names.continuesKeyword(out.byteAt(i)) && out.byteAt(i) != '$') {
      i++;
    }
    return i == end || isEnclosed(out, i);
  }

  /**
   * Returns whether the text from {@code from} on is one pair of angle brackets and its content.
   */
  private static boolean isEnclosed(ByteSink out, int from) {
    int last = out.size() - 1;
    if (last <= from || out.byteAt(from) != '<') {
      return false;
    }
    int depth = 0;
    boolean quoted = false;
    for (int i = from; i <= last; i++) {
      byte next = out.byteAt(i);
      if (quoted) {
        quoted = next != '"';
        i += next == '\\' ? 1 : 0;
      } else if (next == '"') {
        quoted = true;
      } else if (next == '<') {
        depth++;
      } else if (next == '>' && out.byteAt(i - 1) != '-' && --depth == 0) {
        return i == last;
      }
    }
    return false;
  }
}
