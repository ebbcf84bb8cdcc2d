package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Hex;
import dev.opdef.ir.internal.bytes.Utf8;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A buffer of output bytes. It empties into a stream when it is full, or grows if it has none. A
 * failed write is thrown as an {@link UncheckedIOException}.
 */
public final class ByteSink {
  private static final int STREAM_BUFFER = 1 << 16;
  private static final int MEMORY_BUFFER = 64;
  private static final int HEX_BLOCK = 1 << 10;
  private static final int MAX_LONG_LENGTH = 20;

  private final @Nullable OutputStream stream;
  private byte[] buffer;
  private int size;

  /** While this is positive the buffer grows, so that offsets into it stay valid. */
  private int holds;

  ByteSink(@Nullable OutputStream stream) {
    this.stream = stream;
    this.buffer = new byte[stream == null ? MEMORY_BUFFER : STREAM_BUFFER];
  }

  /** Writes one ASCII character. */
  public void write(char c) {
    if (size == buffer.length) {
      makeRoom(1);
    }
    buffer[size++] = (byte) c;
  }

  /** Writes bytes as they are. */
  public void write(byte[] bytes) {
    reserve(bytes.length);
    System.arraycopy(bytes, 0, buffer, size, bytes.length);
    size += bytes.length;
  }

  /** Writes text as UTF-8. */
  public void write(String text) {
    int length = text.length();
    reserve(length);
    byte[] out = buffer;
    int at = size;
    int seen = 0;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      seen |= c;
      out[at + i] = (byte) c;
    }
    if (seen < 0x80) {
      size += length;
    } else {
      write(Utf8.encode(text));
    }
  }

  /** Writes an integer in decimal. */
  public void writeDecimal(long value) {
    if (value < 0 || value > Integer.MAX_VALUE) {
      write(Long.toString(value));
      return;
    }
    reserve(MAX_LONG_LENGTH);
    int rest = (int) value;
    int end = size + 1;
    for (long power = 10; power <= rest; power *= 10) {
      end++;
    }
    for (int i = end - 1; i >= size; i--) {
      // The quick compiler would divide, which is far slower than this product.
      int tenth = (int) ((rest * 0xCCCCCCCDL) >>> 35);
      buffer[i] = (byte) ('0' + rest - 10 * tenth);
      rest = tenth;
    }
    size = end;
  }

  /** Writes two hexadecimal digits for each byte that remains, and uses the buffer up. */
  void writeHex(ByteBuffer data) {
    while (data.hasRemaining()) {
      int count = Math.min(data.remaining(), HEX_BLOCK);

      reserve(2 * count);
      Hex.encode(data, count, buffer, size);
      size += 2 * count;
    }
  }

  /** Keeps what is written from now on in the buffer, and returns the offset where it starts. */
  int hold() {
    if (holds == 0 && size > buffer.length / 2) {
      drain();
    }
    holds++;
    return size;
  }

  void release() {
    holds--;
  }

  int size() {
    return size;
  }

  byte byteAt(int offset) {
    return buffer[offset];
  }

  /** Removes and returns what was written since an offset that is held. */
  byte[] cut(int from) {
    byte[] tail = copy(from);
    size = from;
    return tail;
  }

  byte[] copy(int from) {
    return Arrays.copyOfRange(buffer, from, size);
  }

  private void reserve(int count) {
    if (count > buffer.length - size) {
      makeRoom(count);
    }
  }

  private void makeRoom(int count) {
    if (holds == 0) {
      drain();
    }
    if (count > buffer.length - size) {
      long needed = (long) size + count;
      if (needed > Limits.MAX_DATA_BYTES) {
        throw new OutOfMemoryError("the text is longer than an array can be");
      }
      buffer =
          Arrays.copyOf(
              buffer, (int) Math.min(Math.max(needed, 2L * buffer.length), Limits.MAX_DATA_BYTES));
    }
  }

  private void drain() {
    if (stream != null) {
      try {
        stream.write(buffer, 0, size);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      size = 0;
    }
  }

  void flush() {
    drain();
    if (stream != null) {
      try {
        stream.flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Returns the text in the buffer, which is all of it if there is no stream. */
  @Override
  public String toString() {
    return Utf8.decode(buffer, 0, size);
  }
}
