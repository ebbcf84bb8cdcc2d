package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import java.util.ArrayList;
import java.util.List;

/** The names of a file's dialects and ops. */
final class NameTable {
  /**
   * The name of an op, in its two parts. They are joined only if the op is used.
   *
   * @param wasRegistered whether the writer had its definition, and so encoded its properties by it
   */
  record OpName(String dialect, String rest, boolean wasRegistered) {
    String full() {
      return rest.isEmpty() ? dialect : dialect + "." + rest;
    }
  }

  private final List<String> dialects = new ArrayList<>();
  final List<OpName> ops = new ArrayList<>();

  NameTable(Header header, Strings strings) {
    Cursor in = header.section(Section.DIALECTS);
    for (int left = in.count("dialects"); left > 0; left--) {
      long word = in.unsigned();
      boolean flagged = header.version >= Format.DIALECT_VERSIONS;
      String name = strings.at(flagged ? word >>> 1 : word, in);
      if (flagged && (word & 1) != 0) {
        throw in.error(
            "the dialect '"
                + name
                + "' has a version, which only its C++ can read and upgrade from");
      }
      dialects.add(name);
    }
    if (header.version >= Format.OPTIONAL_LOCATIONS) {
      in.count("op names");
    }
    boolean flagged = header.version >= Format.PROPERTIES;
    while (in.remaining() > 0) {
      String dialect = dialect(in);
      for (int left = in.count("op names"); left > 0; left--) {
        long word = in.unsigned();
        String rest = strings.at(flagged ? word >>> 1 : word, in);
        ops.add(
            new OpName(header.allowance.spendOn(dialect, in), rest, flagged && (word & 1) != 0));
      }
    }
  }

  /** Reads an index, and returns the name of its dialect. */
  String dialect(Cursor in) {
    return dialects.get(in.checkIndex(in.unsigned(), dialects.size(), "dialect"));
  }
}
