package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineExpression.Binary;
import dev.opdef.ir.attribute.AffineExpression.Constant;
import dev.opdef.ir.attribute.AffineExpression.Dimension;
import dev.opdef.ir.attribute.AffineExpression.Operator;
import dev.opdef.ir.attribute.AffineExpression.Symbol;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.AffineSetAttribute;
import dev.opdef.ir.text.Printer;

/** Spells out affine maps and sets. */
final class AffinePrinter {
  private final Printer printer;

  AffinePrinter(Printer printer) {
    this.printer = printer;
  }

  void map(AffineMapAttribute map) {
    printer.text("affine_map<");
    variables(map.dimensionCount(), map.symbolCount());
    printer.text(" -> (").list(map.results(), result -> print(result, false)).text(")>");
  }

  void set(AffineSetAttribute set) {
    printer.text("affine_set<");
    variables(set.dimensionCount(), set.symbolCount());
    printer.text(" : (").list(set.constraints(), this::constraint).text(")>");
  }

  private void constraint(AffineSetAttribute.Constraint constraint) {
    print(constraint.expression(), false);
    printer.text(constraint.isEquality() ? " == 0" : " >= 0");
  }

  private void variables(int dimensionCount, int symbolCount) {
    variables("(", "d", dimensionCount, ")");
    if (symbolCount > 0) {
      variables("[", "s", symbolCount, "]");
    }
  }

  private void variables(String open, String letter, int count, String close) {
    printer.text(open);
    for (int i = 0; i < count; i++) {
      printer.text(i > 0 ? ", " : "").text(letter).integer(i);
    }
    printer.text(close);
  }

  private void print(AffineExpression expression, boolean parenthesize) {
    if (expression instanceof Constant constant) {
      printer.integer(constant.value());
    } else if (expression instanceof Dimension dimension) {
      printer.text("d").integer(dimension.position());
    } else if (expression instanceof Symbol symbol) {
      printer.text("s").integer(symbol.position());
    } else {
      Binary binary = (Binary) expression;
      printer.text(parenthesize ? "(" : "");
      if (binary.operator() == Operator.ADD) {
        sum(binary.left(), binary.right());
      } else {
        product(binary);
      }
      printer.text(parenthesize ? ")" : "");
    }
  }

  private void product(Binary binary) {
    if (negativeFactor(binary) == -1) {
      printer.text("-");
      print(binary.left(), true);
      return;
    }
    print(binary.left(), true);
    printer.text(
        switch (binary.operator()) {
          case ADD -> " + ";
          case MUL -> " * ";
          case MOD -> " mod ";
          case FLOOR_DIV -> " floordiv ";
          case CEIL_DIV -> " ceildiv ";
        });
    print(binary.right(), true);
  }

  /** A sum with something negative is written as a difference. */
  private void sum(AffineExpression left, AffineExpression right) {
    print(left, false);
    if (right instanceof Binary product && negativeFactor(product) < 0) {
      long factor = -negativeFactor(product);
      printer.text(" - ");
      boolean isSum = product.left() instanceof Binary inner && inner.operator() == Operator.ADD;
      print(product.left(), factor != 1 || isSum);
      if (factor != 1) {
        printer.text(" * ").integer(factor);
      }
    } else if (right instanceof Constant constant && constant.value() < 0) {
      printer.text(" - ").integer(-constant.value());
    } else {
      printer.text(" + ");
      print(right, false);
    }
  }

  /** Returns the constant of a product by a negative constant, and otherwise 0. */
  private static long negativeFactor(Binary binary) {
    return binary.operator() == Operator.MUL && binary.right() instanceof Constant factor
        ? Math.min(factor.value(), 0)
        : 0;
  }
}
