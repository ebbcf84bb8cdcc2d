package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;

/** A formula over the dimensions and symbols of an affine map or set. */
public sealed interface AffineExpression {
  /**
   * A number.
   *
   * @param value the number
   */
  record Constant(long value) implements AffineExpression {
    @Override
    public int hashCode() {
      return Hashes.ofNumbers(value);
    }
  }

  /**
   * A dimension, written {@code d0}.
   *
   * @param position its place among the dimensions
   */
  record Dimension(int position) implements AffineExpression {}

  /**
   * A symbol, written {@code s0}.
   *
   * @param position its place among the symbols
   */
  record Symbol(int position) implements AffineExpression {
    /** Differs from that of the dimension at the same place. */
    @Override
    public int hashCode() {
      return ~position;
    }
  }

  /**
   * An operator with its operands. A difference is a sum with a product by -1.
   *
   * @param operator what is computed
   * @param left the first operand
   * @param right the second operand
   */
  record Binary(Operator operator, AffineExpression left, AffineExpression right)
      implements AffineExpression {
    @Override
    public int hashCode() {
      return Hashes.ofValues(operator, left, right);
    }
  }

  /** What a {@link Binary} computes. */
  enum Operator {
    /** The sum. */
    ADD,
    /** The product. */
    MUL,
    /** The remainder, which is never negative. */
    MOD,
    /** The quotient, rounded down. */
    FLOOR_DIV,
    /** The quotient, rounded up. */
    CEIL_DIV
  }

  /** Returns whether the formula uses only the first so many dimensions and symbols. */
  default boolean isWithin(int dimensionCount, int symbolCount) {
    if (this instanceof Binary binary) {
      return binary.left().isWithin(dimensionCount, symbolCount)
          && binary.right().isWithin(dimensionCount, symbolCount);
    }
    if (this instanceof Dimension dimension) {
      return dimension.position() >= 0 && dimension.position() < dimensionCount;
    }
    return !(this instanceof Symbol symbol)
        || (symbol.position() >= 0 && symbol.position() < symbolCount);
  }
}
