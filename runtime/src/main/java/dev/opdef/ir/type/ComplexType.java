package dev.opdef.ir.type;

import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** A complex number: {@code complex<f32>}. */
public final class ComplexType implements Type {
  private final Type elementType;

  private ComplexType(Type elementType) {
    this.elementType = elementType;
  }

  /** Returns the complex type whose parts have an integer or float type. */
  public static ComplexType of(Type elementType) {
    if (!(elementType instanceof IntegerType || elementType instanceof FloatType)) {
      throw new IllegalArgumentException("invalid element type for complex");
    }
    return new ComplexType(elementType);
  }

  /** Returns the type of the real part and of the imaginary part. */
  public Type elementType() {
    return elementType;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ComplexType that && elementType.equals(that.elementType);
  }

  @Override
  public int hashCode() {
    return ~elementType.hashCode();
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
