package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.number.Packing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The data of an attribute: an array, or a view of a mapped file. */
sealed interface HeldBytes {
  int size();

  /** Returns a new read-only, little-endian view. */
  ByteBuffer view();

  /** Returns the same numbers, with the bits beyond their width zero. */
  HeldBytes withoutUnusedBits(Packing packing);

  /** Returns whether there are elements of {@code stride} bytes, and all are the same. */
  boolean repeats(int stride);

  /** Returns a copy of a range. */
  default byte[] copy(int from, int length) {
    byte[] bytes = new byte[length];
    view().get(from, bytes);
    return bytes;
  }

  /** Returns whether another holds the same bytes, in whatever way. */
  default boolean isSameAs(HeldBytes other) {
    return (this instanceof InArray left && other instanceof InArray right)
        ? Arrays.equals(left.bytes, right.bytes)
        : this == other || view().equals(other.view());
  }

  default int contentHash() {
    return this instanceof InArray held ? Hashes.ofBytes(held.bytes) : Hashes.ofBytes(view());
  }

  /** Bytes on the heap. */
  final class InArray implements HeldBytes {
    final byte[] bytes;

    InArray(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public int size() {
      return bytes.length;
    }

    @Override
    public ByteBuffer view() {
      return ByteBuffer.wrap(bytes).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public HeldBytes withoutUnusedBits(Packing packing) {
      byte[] clean = packing.withoutUnusedBits(bytes);
      return clean == bytes ? this : new InArray(clean);
    }

    @Override
    public boolean repeats(int stride) {
      return bytes.length > 0
          && Arrays.equals(bytes, 0, bytes.length - stride, bytes, stride, bytes.length);
    }
  }

  /** Bytes of a buffer, which nothing reads before they are asked for. */
  final class InBuffer implements HeldBytes {
    private final ByteBuffer bytes;

    /** How the numbers lie, if they have bits to spare. */
    private final @Nullable Packing narrow;

    // Two threads may both look; they find the same.
    private volatile @Nullable ByteBuffer clean;

    InBuffer(ByteBuffer bytes) {
      this(bytes.slice(), null);
    }

    private InBuffer(ByteBuffer bytes, @Nullable Packing narrow) {
      this.bytes = bytes;
      this.narrow = narrow;
    }

    @Override
    public int size() {
      return bytes.limit();
    }

    @Override
    public ByteBuffer view() {
      ByteBuffer known = narrow == null ? bytes : clean;
      if (known == null) {
        known = Objects.requireNonNull(narrow).withoutUnusedBits(bytes);
        clean = known;
      }
      return known.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public byte[] copy(int from, int length) {
      byte[] part = new byte[length];
      bytes.get(from, part);
      return narrow == null ? part : narrow.withoutUnusedBits(part);
    }

    @Override
    public HeldBytes withoutUnusedBits(Packing packing) {
      return packing.width() % Byte.SIZE == 0 ? this : new InBuffer(bytes, packing);
    }

    @Override
    public boolean repeats(int stride) {
      if (size() == 0) {
        return false;
      }
      int rest = size() - stride;
      int change = bytes.slice(0, rest).mismatch(bytes.slice(stride, rest));
      if (change < 0) {
        return true;
      }
      int element = change - change % stride;
      // The two differ in bits that do not count, so only the clean data can tell.
      return Arrays.equals(copy(element, stride), copy(element + stride, stride))
          && new InBuffer(view()).repeats(stride);
    }
  }
}
