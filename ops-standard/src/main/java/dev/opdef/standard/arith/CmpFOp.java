package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.rewrite.Rewriter;
import java.util.Optional;

/** Compares two floats. */
@Op(name = "cmpf")
@Where(
    members = {"lhs", "rhs"},
    is = FloatLike.class)
@Format("$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")
@Example(
    value = "%r = arith.cmpf olt, %a, %b : f32",
    given = {"1", "nan"},
    gives = "false")
@Example(
    value = "%r = arith.cmpf une, %a, %b fastmath<nsz> : tensor<4xf16>",
    given = {"[1, 1, 0, nan]", "[1, 2, -0.0, nan]"},
    gives = "[false, true, false, true]")
public interface CmpFOp extends ComparisonOp, FastMathOp {
  /**
   * The relation to test. One that starts with {@code o} fails on a NaN, and one that starts with
   * {@code u} holds.
   */
  @Attr
  FloatPredicate predicate();

  @Evaluate
  static boolean compare(double a, double b, @Of("predicate") FloatPredicate predicate) {
    boolean unordered = Double.isNaN(a) || Double.isNaN(b);
    return switch (predicate) {
      case FALSE -> false;
      case OEQ -> a == b;
      case OGT -> a > b;
      case OGE -> a >= b;
      case OLT -> a < b;
      case OLE -> a <= b;
      case ONE -> !unordered && a != b;
      case ORD -> !unordered;
      case UEQ -> unordered || a == b;
      case UGT -> unordered || a > b;
      case UGE -> unordered || a >= b;
      case ULT -> unordered || a < b;
      case ULE -> unordered || a <= b;
      case UNE -> a != b;
      case UNO -> unordered;
      case TRUE -> true;
    };
  }

  /** The questions {@code true} and {@code false} are their own answers. */
  @Rewrite
  @Example(value = "%r = arith.cmpf true, %a, %b : f32", becomes = "%r = arith.constant true")
  default Optional<Value<?>> ofTrivialQuestion(Rewriter rewriter) {
    return switch (predicate()) {
      case TRUE -> rewriter.constant(result().type(), true);
      case FALSE -> rewriter.constant(result().type(), false);
      default -> Optional.empty();
    };
  }
}
