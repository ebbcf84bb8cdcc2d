package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.internal.bytes.Utf8;
import org.jspecify.annotations.Nullable;

/** The table of strings, each of which is decoded when it is first used. */
final class Strings {
  private final Cursor in;
  private final long[] starts;
  private final @Nullable String[] decoded;
  private final Allowance allowance;

  Strings(Cursor in, Allowance allowance) {
    this.in = in;
    this.allowance = allowance;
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
    return allowance.spendOn(get(from.checkIndex(index, decoded.length, "string")), from);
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
