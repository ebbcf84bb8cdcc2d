package dev.opdef.cli.io;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Streams;
import dev.opdef.ir.Context;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.bytecode.Bytecode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** One input. It is read whole, unless it is a file of bytecode, whose weights may be mapped. */
public final class Source {
  /** The argument that stands for standard input. */
  public static final String STANDARD_INPUT = "-";

  private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

  /** The JDK copies each read through native memory of its size, so reads are kept small. */
  private static final int READ_BYTES = 1 << 18;

  private final String name;
  private final byte[] bytes;

  private final Optional<Path> unread;

  private Source(String name, byte[] bytes, Optional<Path> unread) {
    this.name = name;
    this.bytes = bytes;
    this.unread = unread;
  }

  /** Reads a file, or standard input for {@code -}. */
  public static Source read(String file, Streams streams) {
    String name = file.equals(STANDARD_INPUT) ? "<stdin>" : file;
    try {
      if (file.equals(STANDARD_INPUT)) {
        return new Source(name, readAll(streams.in(), streams.in().available()), Optional.empty());
      }
      Path path = FileNames.file(file);
      try (PushbackInputStream in =
          new PushbackInputStream(Files.newInputStream(path), Integer.BYTES)) {
        byte[] start = in.readNBytes(Integer.BYTES);
        if (Bytecode.isBytecode(start) && Files.isRegularFile(path)) {
          return new Source(name, start, Optional.of(path));
        }
        in.unread(start);
        return new Source(name, readAll(in, Files.size(path)), Optional.empty());
      }
    } catch (IOException e) {
      throw CommandException.cannot("read '" + name + "'", e);
    }
  }

  /** What diagnostics call this input. */
  public String name() {
    return name;
  }

  /** The contents, not copied. Bytecode has none here, so that nothing takes it for text. */
  public byte[] bytes() {
    return isBytecode() ? new byte[0] : bytes;
  }

  /** Whether this is MLIR bytecode. */
  public boolean isBytecode() {
    return Bytecode.isBytecode(bytes);
  }

  /** Returns what reads ranges of {@link #bytes}, or else all of the bytecode. */
  public Context.Parts parts(Context context, ParseOptions options) {
    if (!isBytecode()) {
      return context.partsOf(name, bytes, options);
    }
    return (from, to) -> {
      try {
        return unread.isPresent()
            ? context.parse(unread.get(), options)
            : context.parse(name, bytes, 0, bytes.length, options);
      } catch (IOException e) {
        throw CommandException.cannot("read '" + name + "'", e);
      }
    };
  }

  /** The offset of the first match in a range, or -1. */
  public int indexOf(byte[] word, int from) {
    int last = bytes().length - word.length;
    for (int at = from; at <= last; at++) {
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
