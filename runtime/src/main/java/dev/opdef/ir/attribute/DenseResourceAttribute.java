package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.ShapedType;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Elements whose bytes stand by name at the end of the file: {@code dense_resource<weights> :
 * tensor<4xf32>}. The bytes may have been left out.
 */
public final class DenseResourceAttribute implements ElementsAttribute {
  /** The name that a printer gives to all the data that it leaves out. */
  private static final String PLACEHOLDER = "__elided__";

  private final ShapedType type;
  private final String name;
  private final @Nullable ResourceBlob blob;

  private DenseResourceAttribute(ShapedType type, String name, @Nullable ResourceBlob blob) {
    this.type = type;
    this.name = Utf8.normalized(name);
    this.blob = blob;
  }

  /** Returns the attribute for a blob, whose size must be the one that the type needs. */
  public static DenseResourceAttribute of(ShapedType type, String name, ResourceBlob blob) {
    if (type.shape().isStatic() && Packing.canStore(type.elementType())) {
      Packing packing = Packing.of(type.elementType());
      // Doubles cannot overflow, and are exact for every size that a blob can have.
      double count = (double) type.shape().elementCount() * Packing.partsOf(type.elementType());
      double needed = count * packing.size();
      boolean bitPacked =
          packing.width() < Byte.SIZE
              && blob.size() == Math.ceil(count * packing.width() / Byte.SIZE);
      if (blob.size() != needed && !bitPacked) {
        throw new IllegalArgumentException(
            "resource '"
                + name
                + "' holds "
                + blob.size()
                + " bytes, but '"
                + type
                + "' needs "
                + (long) needed);
      }
    }
    return new DenseResourceAttribute(type, name, blob);
  }

  /** Returns the attribute that names a resource whose bytes are not at hand. */
  public static DenseResourceAttribute elided(ShapedType type, String name) {
    return new DenseResourceAttribute(type, name, null);
  }

  @Override
  public ShapedType type() {
    return type;
  }

  /** Returns the name of the resource. */
  public String name() {
    return name;
  }

  /**
   * Returns whether this is {@code dense_resource<__elided__>}. Unlike other names, that one does
   * not tell which data is meant, so two equal attributes may stand for different data.
   */
  public boolean isPlaceholder() {
    return blob == null && name.equals(PLACEHOLDER);
  }

  /** Returns the bytes, unless they were left out. */
  public Optional<ResourceBlob> blob() {
    return Optional.ofNullable(blob);
  }

  /**
   * Returns the same bytes as dense elements, if they are there and each element has whole bytes.
   */
  public Optional<DenseElementsAttribute> toDense() {
    if (blob == null || !type.shape().isStatic() || !Packing.canStore(type.elementType())) {
      return Optional.empty();
    }
    long stride =
        (long) Packing.of(type.elementType()).size() * Packing.partsOf(type.elementType());
    return blob.size() == stride * type.shape().elementCount()
        ? Optional.of(DenseElementsAttribute.holding(type, blob.data()))
        : Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DenseResourceAttribute that
        && name.equals(that.name)
        && type.equals(that.type)
        && Objects.equals(blob, that.blob);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(type, name);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
