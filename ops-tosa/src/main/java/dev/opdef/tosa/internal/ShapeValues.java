package dev.opdef.tosa.internal;

import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.ShapeOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.TosaTypes;
import dev.opdef.tosa.internal.shape.Sizes;

/** Works out the numbers in shape values. What cannot be known is {@link Shape#DYNAMIC}. */
public final class ShapeValues {
  /** Bounds the work for one question, which also ends the search in IR that has a cycle. */
  private static final int MAX_OPS = 256;

  /** Far beyond any level, and small enough to hold in memory. */
  public static final int MAX_LENGTH = 1 << 16;

  private final Diagnostics user;
  private int opsLeft = MAX_OPS;

  private ShapeValues(Diagnostics user) {
    this.user = user;
  }

  /** Returns the numbers in a shape operand. A shape op that is itself wrong gives none. */
  public static long[] of(Value<ShapeType> shape, Diagnostics user) {
    return new ShapeValues(user).numbers(shape);
  }

  /** Returns the numbers that a valid shape op gives, and reports operands outside its domain. */
  public static long[] evaluate(ShapeOp op, Diagnostics out) {
    checked(op.output().type().rank(), out);
    return op.evaluate(new ShapeValues(out)::numbers, out);
  }

  /** Returns the type of a shape of some length. */
  public static ShapeType typeOf(long length, Diagnostics out) {
    return TosaTypes.shape(checked(length, out));
  }

  private static int checked(long length, Diagnostics out) {
    if (length > MAX_LENGTH) {
      throw out.error(
          "needs shapes of at most " + MAX_LENGTH + " values, but got one of " + length);
    }
    return (int) length;
  }

  private long[] numbers(Value<ShapeType> shape) {
    int length = checked(shape.type().rank(), user);
    ShapeOp source = shape.definingOp(ShapeOp.class).orElse(null);
    if (source == null || opsLeft == 0) {
      return Sizes.unknown(length);
    }
    opsLeft--;
    Diagnostics out = Diagnostics.of(source);
    try {
      source.definition().behavior().verify(source, out);
      long[] numbers = source.evaluate(this::numbers, out);
      return numbers.length == length ? numbers : Sizes.unknown(length);
    } catch (DiagnosticException reportedAtTheSource) {
      return Sizes.unknown(length);
    }
  }
}
