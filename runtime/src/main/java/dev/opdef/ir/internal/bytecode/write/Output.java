package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Bytes that are being put together. Large data is only referred to, until all is written out. */
final class Output {
  private static final int MAX_NUMBER_BYTES = 9;
  private static final int REFERRED_TO_FROM = 1024;
  private static final int COPY_BYTES = 1 << 16;

  /** Data that stands before the byte at an offset. */
  private record Splice(int offset, ByteBuffer data) {}

  private byte[] bytes = new byte[64];
  private int size;
  private final List<Splice> splices = new ArrayList<>();
  private long splicedBytes;

  /** Returns the place that has been reached, for the methods that take one. */
  int mark() {
    return size;
  }

  /** Returns how many bytes are to be written out. */
  long length() {
    return size + splicedBytes;
  }

  private void makeRoom(int count) {
    if (count > bytes.length - size) {
      grow(count);
    }
  }

  private void grow(int count) {
    if (count > Limits.MAX_DATA_BYTES - size) {
      throw Diagnostics.unlocated()
          .error("a section of bytecode is limited to 2 GiB, apart from its weights");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(2L * size + count, Limits.MAX_DATA_BYTES));
  }

  void addByte(int value) {
    makeRoom(1);
    bytes[size++] = (byte) value;
  }

  void add(byte[] more) {
    add(more, 0, more.length);
  }

  private void add(byte[] more, int from, int length) {
    makeRoom(length);
    System.arraycopy(more, from, bytes, size, length);
    size += length;
  }

  /** Adds the bytes that remain in a buffer, which must not change later. */
  void add(ByteBuffer data) {
    int length = data.remaining();
    if (length >= REFERRED_TO_FROM) {
      splices.add(new Splice(size, data.slice()));
      splicedBytes += length;
    } else {
      makeRoom(length);
      data.get(data.position(), bytes, size, length);
      size += length;
    }
  }

  /** Adds all of another output, which must not change later. */
  void add(Output other) {
    int from = 0;
    for (Splice splice : other.splices) {
      add(ByteBuffer.wrap(other.bytes, from, splice.offset() - from));
      add(splice.data());
      from = splice.offset();
    }
    add(ByteBuffer.wrap(other.bytes, from, other.size - from));
  }

  void unsigned(long value) {
    makeRoom(MAX_NUMBER_BYTES);
    if (value >>> 7 == 0) {
      bytes[size++] = (byte) (value << 1 | 1);
    } else {
      longNumber(value);
    }
  }

  private void longNumber(long value) {
    int length = (Long.SIZE - Long.numberOfLeadingZeros(value) + 6) / 7;
    long rest = value;
    if (length > Long.BYTES) {
      bytes[size++] = 0;
      length = Long.BYTES;
    } else {
      rest = (value << 1 | 1) << (length - 1);
    }
    for (int i = 0; i < length; i++, rest >>>= Byte.SIZE) {
      bytes[size++] = (byte) rest;
    }
  }

  void flagged(long value, boolean flag) {
    unsigned(value << 1 | (flag ? 1 : 0));
  }

  /** Puts their number before the bytes since a mark, none of which is referred to. */
  void prefixLength(int mark) {
    int end = size;
    unsigned(end - mark);
    byte[] prefix = Arrays.copyOfRange(bytes, end, size);
    System.arraycopy(bytes, mark, bytes, mark + prefix.length, end - mark);
    System.arraycopy(prefix, 0, bytes, mark, prefix.length);
  }

  /** Moves what has been added since a mark to another output. It must start with a plain byte. */
  void moveTo(Output target, int mark) {
    int first = splices.size();
    while (first > 0 && splices.get(first - 1).offset() > mark) {
      first--;
    }
    for (int i = first; i < splices.size(); i++) {
      Splice splice = splices.get(i);
      target.splices.add(new Splice(splice.offset() - mark + target.size, splice.data()));
      target.splicedBytes += splice.data().remaining();
      splicedBytes -= splice.data().remaining();
    }
    while (splices.size() > first) {
      splices.remove(splices.size() - 1);
    }
    target.add(bytes, mark, size - mark);
    size = mark;
  }

  /** Forgets the plain bytes since a mark. */
  void dropFrom(int mark) {
    size = mark;
  }

  /** Returns the hash of the plain bytes since a mark. */
  int hashFrom(int mark) {
    int hash = 0;
    for (int at = mark; at < size; ) {
      long word = 1;
      for (int end = Math.min(at + Long.BYTES - 1, size); at < end; at++) {
        word = word << Byte.SIZE | (bytes[at] & 0xFF);
      }
      hash = Hashes.of(hash, word);
    }
    return hash;
  }

  /** Returns whether the plain bytes since a mark are those between two marks of another output. */
  boolean matchesFrom(int mark, Output other, int from, int to) {
    return Arrays.equals(bytes, mark, size, other.bytes, from, to);
  }

  void writeTo(OutputStream out) throws IOException {
    byte[] buffer = new byte[splices.isEmpty() ? 0 : COPY_BYTES];
    int from = 0;
    for (Splice splice : splices) {
      out.write(bytes, from, splice.offset() - from);
      from = splice.offset();
      for (ByteBuffer data = splice.data().duplicate(); data.hasRemaining(); ) {
        int count = Math.min(data.remaining(), buffer.length);
        data.get(buffer, 0, count);
        out.write(buffer, 0, count);
      }
    }
    out.write(bytes, from, size - from);
  }
}
