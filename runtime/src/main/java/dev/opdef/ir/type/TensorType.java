package dev.opdef.ir.type;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tensor, ranked or not: {@code tensor<2x?xf32>}, {@code tensor<*xi8>}. */
public final class TensorType extends Nested implements ShapedType {
  private final Shape shape;
  private final Type elementType;
  private final @Nullable Attribute encoding;
  private final int hash;

  private TensorType(Shape shape, Type elementType, @Nullable Attribute encoding) {
    super(Heights.above(elementType, encoding));
    if (!ElementTypes.fitsTensor(elementType)) {
      throw new IllegalArgumentException("invalid tensor element type");
    }
    if (encoding != null && !shape.hasRank()) {
      throw new IllegalArgumentException("cannot apply encoding to unranked tensor");
    }
    this.shape = shape;
    this.elementType = elementType;
    this.encoding = encoding;
    this.hash = Hashes.of(shape.hashCode(), elementType.hashCode(), Objects.hashCode(encoding));
  }

  /** Returns the ranked tensor with these sizes, each {@link Shape#DYNAMIC} or at least zero. */
  public static TensorType of(Type elementType, long... dims) {
    return of(Shape.of(dims), elementType);
  }

  /** Returns the tensor of a shape. */
  public static TensorType of(Shape shape, Type elementType) {
    return new TensorType(shape, elementType, null);
  }

  /** Returns the tensor of unknown rank. */
  public static TensorType unranked(Type elementType) {
    return of(Shape.UNRANKED, elementType);
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public Type elementType() {
    return elementType;
  }

  /** Returns the attribute that follows the element type, if there is one. */
  public Optional<Attribute> encoding() {
    return Optional.ofNullable(encoding);
  }

  /** Returns this type with another shape. An unranked tensor has no encoding. */
  public TensorType withShape(Shape newShape) {
    return shape.equals(newShape)
        ? this
        : new TensorType(newShape, elementType, newShape.hasRank() ? encoding : null);
  }

  /** Returns this type with another element type. */
  public TensorType withElementType(Type newElementType) {
    return elementType.equals(newElementType)
        ? this
        : new TensorType(shape, newElementType, encoding);
  }

  /** Returns this ranked type with an encoding. */
  public TensorType withEncoding(Attribute newEncoding) {
    return new TensorType(shape, elementType, newEncoding);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof TensorType that
            && hash == that.hash
            && shape.equals(that.shape)
            && elementType.equals(that.elementType)
            && Objects.equals(encoding, that.encoding));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
