package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bytes behind a {@link DenseResourceAttribute}. */
public final class ResourceBlob {
  private final int alignment;
  private final HeldBytes data;
  private int hash;

  private ResourceBlob(int alignment, HeldBytes data) {
    if (alignment < 0 || Integer.bitCount(alignment) > 1) {
      throw new IllegalArgumentException(
          "the alignment of a blob must be a power of 2, but got "
              + Integer.toUnsignedString(alignment));
    }
    this.alignment = alignment;
    this.data = data;
  }

  /** Returns the blob for a copy of the bytes that remain in a buffer. */
  public static ResourceBlob of(int alignment, ByteBuffer data) {
    byte[] bytes = new byte[data.remaining()];
    data.duplicate().get(bytes);
    return wrap(alignment, bytes);
  }

  /** Returns the blob for bytes with no copy. The caller must not change them later. */
  public static ResourceBlob wrap(int alignment, byte[] data) {
    return new ResourceBlob(alignment, new HeldBytes.InArray(data));
  }

  /**
   * Returns the blob for the bytes that remain in a buffer, such as a mapped file, with no copy.
   * The caller must not change them later.
   */
  public static ResourceBlob viewOf(int alignment, ByteBuffer data) {
    return new ResourceBlob(alignment, new HeldBytes.InBuffer(data));
  }

  /** Returns the alignment in bytes that native code should give the data. */
  public int alignment() {
    return alignment;
  }

  /** Returns the number of bytes. */
  public int size() {
    return data.size();
  }

  /** Returns a read-only, little-endian view of the bytes. */
  public ByteBuffer asByteBuffer() {
    return data.view();
  }

  HeldBytes data() {
    return data;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ResourceBlob that
            && alignment == that.alignment
            && data.isSameAs(that.data));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = Hashes.of(data.contentHash(), alignment);
    }
    return hash;
  }

  @Override
  public String toString() {
    return "blob of " + data.size() + " bytes";
  }
}
