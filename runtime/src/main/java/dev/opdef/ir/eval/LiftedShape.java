package dev.opdef.ir.eval;

import dev.opdef.dsl.trait.Elementwise;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameOperandsShape;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.ir.Operation;
import dev.opdef.ir.rule.Broadcasting;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;

/** The shape over which a method on scalars is applied. */
final class LiftedShape {
  private LiftedShape() {}

  static Shape of(Operation op, Tensor[] operands, Type result) {
    if (operands.length == 0) {
      return result instanceof ShapedType shaped ? shaped.shape() : Shape.of();
    }
    Shape shape = operands[0].shape();
    for (int i = 1; i < operands.length; i++) {
      shape = common(op, shape, operands[i].shape());
    }
    // A zero point or a shift has rank 1, even beside operands of rank 0.
    return shape.rank() > 0
            && shape.elementCount() == 1
            && result instanceof ShapedType shaped
            && shaped.hasRank()
            && shaped.rank() < shape.rank()
        ? ofOneElement(result)
        : shape;
  }

  /** Returns the shape in which a value of a type has one element. */
  static Shape ofOneElement(Type type) {
    long[] ones =
        new long[type instanceof ShapedType shaped && shaped.hasRank() ? shaped.rank() : 0];
    Arrays.fill(ones, 1);
    return Shape.of(ones);
  }

  private static Shape common(Operation op, Shape one, Shape other) {
    if (one.equals(other)) {
      return one;
    }
    if (one.rank() != other.rank() && op.has(SameOperandsAndResultRank.class)) {
      throw Undefined.because(
          "its operands have the different ranks %s and %s", one.rank(), other.rank());
    }
    if (one.rank() > 0 && other.rank() > 0 && needsEqualShapes(op)) {
      throw Undefined.because("its operands have the different shapes %s and %s", one, other);
    }
    return Broadcasting.of(one, other)
        .orElseThrow(() -> Undefined.because("the shapes %s and %s do not broadcast", one, other));
  }

  /**
   * Such an op passes the verifier with unknown sizes, but must not stretch one that turns out 1.
   */
  private static boolean needsEqualShapes(Operation op) {
    return op.has(Elementwise.class)
        || op.has(SameOperandsAndResultType.class)
        || op.has(SameOperandsAndResultShape.class)
        || op.has(SameOperandsShape.class)
        || op.has(SameTypeOperands.class);
  }
}
