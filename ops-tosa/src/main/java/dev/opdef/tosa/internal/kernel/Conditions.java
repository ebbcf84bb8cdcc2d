package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.function.Consumer;
import java.util.function.Function;

/** Holds data and run-time sizes to the rules that the verifier holds types and constants to. */
public final class Conditions {
  private Conditions() {}

  /** Returns what a rule gives. Its complaint makes the result undefined. */
  public static <T> T apply(Function<Diagnostics, T> rule) {
    try {
      return rule.apply(Diagnostics.unlocated());
    } catch (DiagnosticException broken) {
      throw Undefined.because("it %s", broken.diagnostics().get(0).message());
    }
  }

  /** Applies a rule that gives nothing. */
  public static void require(Consumer<Diagnostics> rule) {
    apply(
        out -> {
          rule.accept(out);
          return out;
        });
  }

  /** Returns the shape that a rule gives for some tensors, none of which may be empty. */
  static Shape shape(Function<Diagnostics, Shape> rule, Tensor... operands) {
    for (Tensor operand : operands) {
      if (operand.size() == 0) {
        throw Undefined.because(
            "it needs sizes of 1 or more, but an operand's shape is %s", operand.shape());
      }
    }
    return apply(rule);
  }

  /** Returns whether some types are all floats, and not all integers. A mixture is undefined. */
  static boolean areFloats(Type first, Type... others) {
    for (Type other : others) {
      if ((other instanceof FloatType) != (first instanceof FloatType)) {
        throw Refusal.noMeaning("TOSA does not combine %s with %s here", first, other);
      }
    }
    return first instanceof FloatType;
  }

  /** Returns the one element of an operand that must be an integer. */
  static long scalar(String name, Tensor operand) {
    return single(name, operand).longAt(0);
  }

  /** Returns an operand that must have one element. */
  public static Tensor single(String name, Tensor operand) {
    if (operand.size() != 1) {
      throw Undefined.because("it needs one element in %s, but got %s", name, operand);
    }
    return operand;
  }

  /** Returns a zero point, which is 0 for all but 8-bit integers. */
  static long zeroPoint(String name, Tensor zeroPoint) {
    boolean isFloat = single(name, zeroPoint).elementType() instanceof FloatType;
    if (!isFloat && Scalars.width(zeroPoint.elementType()) == Byte.SIZE) {
      return zeroPoint.longAt(0);
    }
    if (isFloat ? zeroPoint.doubleAt(0) != 0 : zeroPoint.longAt(0) != 0) {
      throw Undefined.because(
          "it needs %s to be 0 unless it is of i8, but got %s", name, zeroPoint);
    }
    return 0;
  }
}
