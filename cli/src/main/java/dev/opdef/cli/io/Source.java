package dev.opdef.cli.io;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** One input, read whole. */
public final class Source {
  /** The argument that stands for standard input. */
  public static final String STANDARD_INPUT = "-";

  private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

  /** The JDK copies each read through native memory of its size, so reads are kept small. */
  private static final int READ_BYTES = 1 << 18;

  private final String name;
  private final byte[] bytes;

  private Source(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** Reads a file, or standard input for {@code -}. */
  public static Source read(String file, Streams streams) {
    String name = file.equals(STANDARD_INPUT) ? "<stdin>" : file;
    try {
      if (file.equals(STANDARD_INPUT)) {
        return new Source(name, readAll(streams.in(), streams.in().available()));
      }
      Path path = FileNames.file(file);
      try (InputStream in = Files.newInputStream(path)) {
        return new Source(name, readAll(in, Files.size(path)));
      }
    } catch (IOException e) {
      throw CommandException.cannot("read '" + name + "'", e);
    }
  }

  /** What diagnostics call this input. */
  public String name() {
    return name;
  }

  /** The contents, not copied. */
  public byte[] bytes() {
    return bytes;
  }

  /** The offset of the first match in a range, or -1. */
  public int indexOf(byte[] word, int from) {
    for (int at = from; at <= bytes.length - word.length; at++) {
      if (bytes[at] == word[0] && matches(word, at)) {
        return at;
      }
    }
    return -1;
  }

  /** Whether a word stands at an offset. */
  public boolean matches(byte[] word, int at) {
    return word.length <= bytes.length - at
        && Arrays.equals(bytes, at, at + word.length, word, 0, word.length);
  }

  private static byte[] readAll(InputStream in, long expectedSize) throws IOException {
    byte[] bytes = new byte[checked(expectedSize)];
    int size = 0;
    while (true) {
      if (size == bytes.length) {
        int next = in.read();
        if (next < 0) {
          return bytes;
        }
        bytes =
            Arrays.copyOf(
                bytes, (int) Math.min(MAX_BYTES, checked(size + 1L) * 3L / 2 + READ_BYTES));
        bytes[size++] = (byte) next;
      }
      int count = in.read(bytes, size, Math.min(READ_BYTES, bytes.length - size));
      if (count < 0) {
        return Arrays.copyOf(bytes, size);
      }
      size += count;
    }
  }

  private static int checked(long size) throws IOException {
    if (size > MAX_BYTES) {
      throw new IOException("an input must be smaller than 2 GiB");
    }
    return (int) size;
  }
}
