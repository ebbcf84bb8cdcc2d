package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import java.nio.ByteBuffer;

/** Reads the primitives of a range of the file, through a window that is a plain array. */
final class Cursor {
  private static final int WINDOW_BYTES = 4096;

  private final String fileName;
  private final Contents file;
  private final String place;
  private final byte[] window = new byte[WINDOW_BYTES];
  private long windowStart;
  private int filled;
  private int at;

  /** Where the window or the range ends, whichever comes first. */
  private int limit;

  private long end;

  /** Starts at the head of a file. */
  Cursor(String fileName, Contents file) {
    this(fileName, file, "the header", 0, file.size());
  }

  private Cursor(String fileName, Contents file, String place, long from, long to) {
    this.fileName = fileName;
    this.file = file;
    this.place = place;
    windowStart = from;
    end = to;
  }

  long position() {
    return windowStart + at;
  }

  long end() {
    return end;
  }

  long remaining() {
    return end - position();
  }

  long fileSize() {
    return file.size();
  }

  /** Turns to another range, which must lie in the file. */
  void moveTo(long from, long to) {
    if (from < windowStart || from > windowStart + filled) {
      windowStart = from;
      filled = 0;
    }
    at = (int) (from - windowStart);
    limit = (int) Math.min(filled, to - windowStart);
    end = to;
  }

  int nextByte() {
    if (at == limit) {
      refill();
    }
    return window[at++] & 0xFF;
  }

  private void refill() {
    if (remaining() == 0) {
      throw error("the data ends too early");
    }
    windowStart = position();
    filled = (int) Math.min(WINDOW_BYTES, file.size() - windowStart);
    file.slice(windowStart, filled).get(window, 0, filled);
    moveTo(windowStart, end);
  }

  long unsigned() {
    int first = nextByte();
    return (first & 1) != 0 ? first >>> 1 : longNumber(first);
  }

  private long longNumber(int first) {
    if (first == 0) {
      return littleEndian(Long.BYTES);
    }
    int more = Integer.numberOfTrailingZeros(first);
    return (littleEndian(more) << Byte.SIZE | first) >>> (more + 1);
  }

  private long littleEndian(int bytes) {
    long value = 0;
    for (int i = 0; i < bytes; i++) {
      value |= (long) nextByte() << (i * Byte.SIZE);
    }
    return value;
  }

  long signed() {
    long zigzag = unsigned();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  boolean bool() {
    int value = nextByte();
    if (value > 1) {
      throw error("a boolean is 0 or 1, but got " + value);
    }
    return value == 1;
  }

  /** Reads how many items follow. */
  int count(String items) {
    return checkCount(unsigned(), items);
  }

  /** Refuses more items than the range holds, if each takes a byte. */
  int checkCount(long count, String items) {
    if (count < 0 || count > remaining() || count > Limits.MAX_DATA_BYTES) {
      throw cannotHold(count, items);
    }
    return (int) count;
  }

  private Fault cannotHold(long count, String items) {
    return error(
        "the "
            + remaining()
            + " bytes that are left cannot hold "
            + Long.toUnsignedString(count)
            + " "
            + items);
  }

  /** Refuses a position that a table does not have. */
  int checkIndex(long index, int size, String item) {
    if (index < 0 || index >= size) {
      throw error("there is no " + item + " " + Long.toUnsignedString(index) + " among " + size);
    }
    return (int) index;
  }

  /** Passes over some bytes, and returns where they start. */
  long skip(long length) {
    if (length < 0 || length > remaining()) {
      throw cannotHold(length, "bytes");
    }
    long start = position();
    moveTo(start + length, end);
    return start;
  }

  /** Reads some bytes as {@link Contents#slice} gives them. */
  ByteBuffer view(long length) {
    if (length > Limits.MAX_DATA_BYTES && length <= remaining()) {
      throw error("the data of one attribute is limited to " + Limits.MAX_DATA_BYTES + " bytes");
    }
    return file.slice(skip(length), (int) length);
  }

  /** Reads all that is left but for a last NUL, which must be there. */
  byte[] terminated() {
    if (remaining() > 0) {
      byte[] bytes = copyOf(view(remaining() - 1));
      if (nextByte() == 0) {
        return bytes;
      }
    }
    throw error("a text does not end in a NUL");
  }

  static byte[] copyOf(ByteBuffer view) {
    byte[] bytes = new byte[view.remaining()];
    view.get(view.position(), bytes);
    return bytes;
  }

  /** Returns whether a view is better kept than copied: it is mapped, and not small. */
  static boolean isWorthKeeping(ByteBuffer view) {
    return view.isDirect() && view.remaining() >= WINDOW_BYTES;
  }

  int alignment() {
    long alignment = unsigned();
    if (Long.bitCount(alignment) != 1 || alignment != (int) alignment) {
      throw error(
          "an alignment is a power of 2 below 2 GiB, but got " + Long.toUnsignedString(alignment));
    }
    return (int) alignment;
  }

  void skipPadding(int alignment) {
    for (int left = Format.paddingAt(position(), alignment); left > 0; left--) {
      if (nextByte() != Format.PADDING) {
        throw error("expected padding up to a multiple of " + alignment);
      }
    }
  }

  /** Reads what stands between a section's first byte and its payload, and returns its length. */
  long sectionLength(int firstByte, Section section) {
    long length = unsigned();
    if ((firstByte & Format.ALIGNED) != 0) {
      skipPadding(alignment());
    }
    if (length < 0 || length > remaining()) {
      String cut =
          "it has "
              + Long.toUnsignedString(length)
              + " bytes, but only "
              + remaining()
              + " are left";
      throw new Fault(fileName, section.toString(), position(), cut);
    }
    return length;
  }

  /** Passes over a section's payload, and returns a cursor for it. */
  Cursor enter(Section section, long length) {
    long start = skip(length);
    return new Cursor(fileName, file, section.toString(), start, start + length);
  }

  /** Refuses bytes that nothing has read. */
  void finish() {
    if (remaining() != 0) {
      throw error(remaining() + " bytes are left over");
    }
  }

  Fault error(String reason) {
    return errorAt(position(), reason);
  }

  Fault errorAt(long offset, String reason) {
    return new Fault(fileName, place, offset, reason);
  }

  /** Returns a fault again, at its own place and with another reason. */
  Fault reworded(Fault fault, String reason) {
    return new Fault(fileName, fault.place, fault.offset, reason);
  }

  /** Returns whether a fault lies in this cursor's section. */
  boolean isPlaceOf(Fault fault) {
    return fault.place.equals(place);
  }
}
