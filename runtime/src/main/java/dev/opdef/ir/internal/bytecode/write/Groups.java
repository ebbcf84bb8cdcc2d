package dev.opdef.ir.internal.bytecode.write;

/** A table whose items stand in groups by dialect. Each change of dialect starts a group. */
final class Groups {
  private final Numbering dialects;
  private final Output closed = new Output();
  private final Output open = new Output();
  private String dialect = "";
  private int inOpen;
  private int size;

  Groups(Numbering dialects) {
    this.dialects = dialects;
  }

  int size() {
    return size;
  }

  /** Adds an item that is one number, and returns its position. */
  int add(String itemDialect, long item) {
    if (!itemDialect.equals(dialect)) {
      close();
      dialect = itemDialect;
    }
    open.unsigned(item);
    inOpen++;
    return size++;
  }

  private void close() {
    if (inOpen > 0) {
      closed.unsigned(dialects.of(dialect));
      closed.unsigned(inOpen);
      open.moveTo(closed, 0);
      inOpen = 0;
    }
  }

  /** Returns all groups. */
  Output finish() {
    close();
    return closed;
  }
}
