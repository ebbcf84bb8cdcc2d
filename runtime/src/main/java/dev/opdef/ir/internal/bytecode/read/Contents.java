package dev.opdef.ir.internal.bytecode.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** The bytes of a file, which may be more than one buffer holds. */
sealed interface Contents {
  long size();

  /** Returns a read-only view of a range. It is direct if it lasts and never changes. */
  ByteBuffer slice(long from, int length);

  /** Bytes that are the caller's, and so are copied by whatever keeps them. */
  record InMemory(ByteBuffer bytes) implements Contents {
    @Override
    public long size() {
      return bytes.limit();
    }

    @Override
    public ByteBuffer slice(long from, int length) {
      return bytes.slice((int) from, length);
    }
  }

  /**
   * A file, mapped in windows that overlap by half. A process can have only so many mappings, and
   * this way only a range of more than a gigabyte needs one of its own.
   */
  final class Mapped implements Contents {
    private static final int STEP_BITS = 30;

    private final FileChannel channel;
    private final long size;
    private final @Nullable ByteBuffer[] windows;

    Mapped(FileChannel channel) throws IOException {
      this.channel = channel;
      size = channel.size();
      windows = new ByteBuffer[(int) (size >> STEP_BITS) + 1];
    }

    @Override
    public long size() {
      return size;
    }

    @Override
    public ByteBuffer slice(long from, int length) {
      int index = (int) (from >> STEP_BITS);
      long start = (long) index << STEP_BITS;
      if (from + length - start > Integer.MAX_VALUE) {
        return map(from, length);
      }
      ByteBuffer window = windows[index];
      if (window == null) {
        window = map(start, Math.min(size - start, Integer.MAX_VALUE));
        windows[index] = window;
      }
      return window.slice((int) (from - start), length);
    }

    private ByteBuffer map(long from, long length) {
      try {
        return channel.map(FileChannel.MapMode.READ_ONLY, from, length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
