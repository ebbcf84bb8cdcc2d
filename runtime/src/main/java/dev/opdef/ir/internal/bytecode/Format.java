package dev.opdef.ir.internal.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** The constants of the format. */
public final class Format {
  /** The first four bytes of a file, as a big-endian number. */
  public static final int MAGIC = 0x4D4CEF52;

  // The first version that has each feature.
  public static final int DIALECT_VERSIONS = 1;
  public static final int NESTED_SECTIONS = 2;
  public static final int USE_ORDERS = 3;
  public static final int OPTIONAL_LOCATIONS = 4;
  public static final int PROPERTIES = 5;
  public static final int SPARSE_SEGMENTS = 6;
  public static final int LATEST = 6;

  // The parts that an op may have.
  public static final int HAS_ATTRIBUTES = 0x01;
  public static final int HAS_RESULTS = 0x02;
  public static final int HAS_OPERANDS = 0x04;
  public static final int HAS_SUCCESSORS = 0x08;
  public static final int HAS_REGIONS = 0x10;
  public static final int HAS_USE_ORDERS = 0x20;
  public static final int HAS_PROPERTIES = 0x40;

  // The kinds of resource.
  public static final int BLOB = 0;
  public static final int BOOL = 1;
  public static final int STRING = 2;

  /** The bit in a section's id which says that an alignment follows its length. */
  public static final int ALIGNED = 0x80;

  public static final int PADDING = 0xCB;

  /** The most bits of an index in a sparse array. */
  public static final int MAX_SPARSE_INDEX_BITS = 8;

  /**
   * The producer of our files. Their last string, which nothing refers to, has a line for each op
   * with its name and its {@link Layout}. A distinct attribute in a text has its entry's number.
   */
  public static final String PRODUCER = "opdef";

  public static final String BUILTIN = "builtin";

  /** A smaller file is read whole, and is then free to change. */
  private static final long MAPPED_FROM = 4 << 20;

  private Format() {}

  /** Returns whether a range starts as bytecode does. */
  public static boolean hasMagic(byte[] bytes, int from, int to) {
    return to - from >= Integer.BYTES && ByteBuffer.wrap(bytes).getInt(from) == MAGIC;
  }

  /** Returns whether a file is bytecode that can be mapped, and is large enough for that. */
  public static boolean isWorthMapping(Path file) throws IOException {
    if (!file.getFileSystem().equals(FileSystems.getDefault())
        || !Files.isRegularFile(file)
        || Files.size(file) < MAPPED_FROM) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(Integer.BYTES);
      return hasMagic(start, 0, start.length);
    }
  }

  /** Returns how many bytes lie between an offset and the next multiple of a power of two. */
  public static int paddingAt(long offset, int alignment) {
    return (int) (-offset & (alignment - 1));
  }
}
