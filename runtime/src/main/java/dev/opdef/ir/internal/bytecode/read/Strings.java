package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Utf8;
import org.jspecify.annotations.Nullable;

/** The table of strings, each of which is decoded when it is first used. */
final class Strings {
  private static final int MAX_GROWTH = 256;

  private final Cursor in;
  private final long[] starts;
  private final @Nullable String[] decoded;

  /** How many more characters the uses of strings may have. */
  private long allowance;

  Strings(Cursor in) {
    this.in = in;
    allowance = MAX_GROWTH * in.fileSize() + Limits.MAX_ALIAS_EXPANSION;
    int count = in.count("strings");
    decoded = new String[count];
    starts = new long[count + 1];
    starts[count] = in.end();
    for (int i = count - 1; i >= 0; i--) {
      long length = in.unsigned();
      if (length < 0 || length > starts[i + 1] - in.position()) {
        throw in.error("the strings are longer than their section");
      }
      starts[i] = starts[i + 1] - length;
    }
    in.moveTo(in.position(), starts[0]);
    in.finish();
  }

  /** Reads an index, and returns its string. */
  String read(Cursor from) {
    return at(from.unsigned(), from);
  }

  /** Returns the string for an index that a cursor has just read. */
  String at(long index, Cursor from) {
    return used(get(from.checkIndex(index, decoded.length, "string")), from);
  }

  /** Counts a use of a string. Each takes time by its length, and a short file could have many. */
  String used(String text, Cursor from) {
    allowance -= text.length();
    if (allowance < 0) {
      throw from.error(
          "all uses of strings are limited to " + MAX_GROWTH + " times the size of the file");
    }
    return text;
  }

  /** Returns the last string, or "" if there is none. */
  String last() {
    return decoded.length == 0 ? "" : get(decoded.length - 1);
  }

  private String get(int index) {
    String text = decoded[index];
    if (text == null) {
      in.moveTo(starts[index], starts[index + 1]);
      byte[] bytes = in.terminated();
      text = Utf8.decode(bytes, 0, bytes.length);
      decoded[index] = text;
    }
    return text;
  }
}
