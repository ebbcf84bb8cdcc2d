package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineExpression.Binary;
import dev.opdef.ir.attribute.AffineExpression.Constant;
import dev.opdef.ir.attribute.AffineExpression.Dimension;
import dev.opdef.ir.attribute.AffineExpression.Operator;
import dev.opdef.ir.attribute.AffineExpression.Symbol;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Builds affine expressions in the simplified form in which MLIR keeps and prints them. */
final class AffineAlgebra {
  private static final Constant ZERO = new Constant(0);
  private static final Constant MINUS_ONE = new Constant(-1);

  /** An expression seen as {@code base operator constant}. */
  private record WithConstant(AffineExpression base, long constant) {}

  private AffineAlgebra() {}

  /** Returns whether an expression uses no dimension. */
  static boolean isSymbolic(AffineExpression expression) {
    return expression instanceof Binary binary
        ? isSymbolic(binary.left()) && isSymbolic(binary.right())
        : !(expression instanceof Dimension);
  }

  static AffineExpression add(AffineExpression left, AffineExpression right) {
    return apply(Operator.ADD, left, right);
  }

  static AffineExpression subtract(AffineExpression left, AffineExpression right) {
    return add(left, negate(right));
  }

  static AffineExpression negate(AffineExpression expression) {
    return multiply(expression, MINUS_ONE);
  }

  private static AffineExpression multiply(AffineExpression left, AffineExpression right) {
    return apply(Operator.MUL, left, right);
  }

  static AffineExpression apply(Operator operator, AffineExpression left, AffineExpression right) {
    AffineExpression simpler =
        switch (operator) {
          case ADD -> simplerSum(left, right);
          case MUL -> simplerProduct(left, right);
          case MOD ->
              right instanceof Constant modulus && modulus.value() > 0
                  ? simplerRemainder(left, modulus)
                  : null;
          case FLOOR_DIV, CEIL_DIV ->
              right instanceof Constant divisor && divisor.value() != 0
                  ? simplerQuotient(operator, left, divisor)
                  : null;
        };
    if (simpler != null) {
      return simpler;
    }
    boolean commutes = operator == Operator.ADD || operator == Operator.MUL;
    return commutes && comesBefore(right, left)
        ? new Binary(operator, right, left)
        : new Binary(operator, left, right);
  }

  private static boolean comesBefore(AffineExpression first, AffineExpression second) {
    if (first instanceof Dimension dimension) {
      return second instanceof Symbol
          || (second instanceof Dimension other && dimension.position() < other.position());
    }
    return first instanceof Symbol symbol
        && second instanceof Symbol other
        && symbol.position() < other.position();
  }

  private static @Nullable Binary as(Operator operator, AffineExpression expression) {
    return expression instanceof Binary binary && binary.operator() == operator ? binary : null;
  }

  private static @Nullable WithConstant split(Operator operator, AffineExpression expression) {
    Binary binary = as(operator, expression);
    return binary != null && binary.right() instanceof Constant constant
        ? new WithConstant(binary.left(), constant.value())
        : null;
  }

  private static WithConstant asMultiple(AffineExpression expression) {
    WithConstant multiple = split(Operator.MUL, expression);
    return multiple != null ? multiple : new WithConstant(expression, 1);
  }

  private static @Nullable Constant exactly(BigInteger value) {
    return value.bitLength() < Long.SIZE ? new Constant(value.longValue()) : null;
  }

  private static BigInteger big(Constant constant) {
    return BigInteger.valueOf(constant.value());
  }

  private static @Nullable AffineExpression simplerSum(
      AffineExpression left, AffineExpression right) {
    if (left instanceof Constant a && right instanceof Constant b) {
      return exactly(big(a).add(big(b)));
    }
    if (left instanceof Constant || (isSymbolic(left) && !isSymbolic(right))) {
      return add(right, left);
    }
    if (right.equals(ZERO)) {
      return left;
    }
    WithConstant offset = split(Operator.ADD, left);
    if (offset != null && right instanceof Constant constant) {
      return add(offset.base(), new Constant(offset.constant() + constant.value()));
    }
    WithConstant first = asMultiple(left);
    WithConstant second = asMultiple(right);
    if (first.base().equals(second.base())) {
      return multiply(first.base(), new Constant(first.constant() + second.constant()));
    }
    if (offset != null) {
      return add(add(offset.base(), right), new Constant(offset.constant()));
    }
    return sumAsRemainder(left, right);
  }

  /** Finds {@code x - (x floordiv q) * q}, which is {@code x mod q}. */
  private static @Nullable AffineExpression sumAsRemainder(
      AffineExpression left, AffineExpression right) {
    Binary product = as(Operator.MUL, right);
    if (product == null) {
      return null;
    }
    Binary negated = product.right().equals(MINUS_ONE) ? as(Operator.MUL, product.left()) : null;
    Binary quotient = as(Operator.FLOOR_DIV, negated != null ? negated.left() : product.left());
    if (quotient == null) {
      return null;
    }
    AffineExpression divisor = quotient.right();
    boolean cancels =
        negated != null
            ? divisor.equals(negated.right())
            : divisor instanceof Constant constant
                && constant.value() > 0
                && divisor.equals(negate(product.right()));
    if (cancels && left.equals(quotient.left())) {
      return apply(Operator.MOD, left, divisor);
    }
    Binary sum = negated == null ? as(Operator.ADD, left) : null;
    AffineExpression tail = sum == null ? null : simplerSum(sum.right(), right);
    return sum == null || tail == null ? null : add(sum.left(), tail);
  }

  private static @Nullable AffineExpression simplerProduct(
      AffineExpression left, AffineExpression right) {
    if (left instanceof Constant a && right instanceof Constant b) {
      return exactly(big(a).multiply(big(b)));
    }
    if (!isSymbolic(left) && !isSymbolic(right)) {
      return null;
    }
    if (!isSymbolic(right) || left instanceof Constant) {
      return multiply(right, left);
    }
    if (right instanceof Constant factor && (factor.value() == 0 || factor.value() == 1)) {
      return factor.value() == 0 ? ZERO : left;
    }
    WithConstant multiple = split(Operator.MUL, left);
    if (multiple == null) {
      return null;
    }
    return right instanceof Constant factor
        ? multiply(multiple.base(), new Constant(multiple.constant() * factor.value()))
        : multiply(multiply(multiple.base(), right), new Constant(multiple.constant()));
  }

  private static @Nullable AffineExpression simplerQuotient(
      Operator operator, AffineExpression left, Constant divisor) {
    long by = divisor.value();
    if (left instanceof Constant constant) {
      long value = constant.value();
      boolean up = operator == Operator.CEIL_DIV && value % by != 0;
      return value == Long.MIN_VALUE && by == -1
          ? null
          : new Constant(Math.floorDiv(value, by) + (up ? 1 : 0));
    }
    if (by == 1) {
      return left;
    }
    WithConstant multiple = split(Operator.MUL, left);
    if (multiple != null && multiple.constant() % by == 0) {
      return multiply(multiple.base(), new Constant(multiple.constant() / by));
    }
    Binary sum = operator == Operator.FLOOR_DIV ? as(Operator.ADD, left) : null;
    if (sum != null
        && (knownDivisor(sum.left()) % by == 0 || knownDivisor(sum.right()) % by == 0)) {
      return add(apply(operator, sum.left(), divisor), apply(operator, sum.right(), divisor));
    }
    return null;
  }

  private static @Nullable AffineExpression simplerRemainder(
      AffineExpression left, Constant modulus) {
    long by = modulus.value();
    if (left instanceof Constant constant) {
      return new Constant(Math.floorMod(constant.value(), by));
    }
    if (knownDivisor(left) % by == 0) {
      return ZERO;
    }
    Binary sum = as(Operator.ADD, left);
    if (sum != null && knownDivisor(sum.left()) % by == 0) {
      return apply(Operator.MOD, sum.right(), modulus);
    }
    if (sum != null && knownDivisor(sum.right()) % by == 0) {
      return apply(Operator.MOD, sum.left(), modulus);
    }
    WithConstant inner = split(Operator.MOD, left);
    return inner != null && inner.constant() >= 1 && inner.constant() % by == 0
        ? apply(Operator.MOD, inner.base(), modulus)
        : null;
  }

  /** Returns a number that divides every value of an expression. */
  private static long knownDivisor(AffineExpression expression) {
    if (!(expression instanceof Binary binary)) {
      return expression instanceof Constant constant ? Math.abs(constant.value()) : 1;
    }
    long left = knownDivisor(binary.left());
    long right = knownDivisor(binary.right());
    return switch (binary.operator()) {
      case MUL -> left * right;
      case ADD, MOD -> BigInteger.valueOf(left).gcd(BigInteger.valueOf(right)).longValue();
      case FLOOR_DIV, CEIL_DIV ->
          binary.right() instanceof Constant && right != 0 && left % right == 0 ? left / right : 1;
    };
  }
}
