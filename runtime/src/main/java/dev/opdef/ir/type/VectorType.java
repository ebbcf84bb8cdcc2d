package dev.opdef.ir.type;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.text.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A vector: {@code vector<4xf32>}, or {@code vector<2x[4]xf16>} with a scalable dimension. */
public final class VectorType implements ShapedType {
  private final Shape shape;
  private final Type elementType;
  private final boolean[] scalable;
  private final int hash;

  private VectorType(Shape shape, Type elementType, boolean[] scalable) {
    if (!ElementTypes.fitsVector(elementType)) {
      throw new IllegalArgumentException(
          "failed to verify 'elementType': VectorElementTypeInterface instance");
    }
    if (!shape.isStatic() || shape.elementCount() == 0) {
      throw new IllegalArgumentException(
          "vector types must have positive constant sizes but got "
              + shape.toString().replace("x", ", "));
    }
    if (scalable.length != shape.rank()) {
      throw new IllegalArgumentException(
          "number of dims must match, got " + scalable.length + " and " + shape.rank());
    }
    Heights.above(elementType, null);
    this.shape = shape;
    this.elementType = elementType;
    this.scalable = scalable;
    this.hash = Hashes.ofValues(shape, elementType, Arrays.toString(scalable));
  }

  /** Returns the vector with these sizes, each at least one. */
  public static VectorType of(Type elementType, long... dims) {
    return of(Shape.of(dims), elementType);
  }

  /** Returns the vector of a static shape. */
  public static VectorType of(Shape shape, Type elementType) {
    return new VectorType(shape, elementType, new boolean[shape.hasRank() ? shape.rank() : 0]);
  }

  /** Returns the vector whose flagged dimensions are multiplied by a factor known at run time. */
  public static VectorType scalable(Shape shape, Type elementType, boolean... scalable) {
    return new VectorType(shape, elementType, scalable.clone());
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public Type elementType() {
    return elementType;
  }

  /** Returns whether any dimension is scalable. */
  public boolean isScalable() {
    for (boolean flag : scalable) {
      if (flag) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a dimension is scalable. */
  public boolean isScalable(int index) {
    return scalable[index];
  }

  /** Returns this type with another element type. */
  public VectorType withElementType(Type newElementType) {
    return new VectorType(shape, newElementType, scalable);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof VectorType that
            && hash == that.hash
            && shape.equals(that.shape)
            && elementType.equals(that.elementType)
            && Arrays.equals(scalable, that.scalable));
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
