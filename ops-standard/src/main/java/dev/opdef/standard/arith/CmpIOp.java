package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.rewrite.Rewriter;
import java.util.Optional;

/** Compares two integers. */
@Op(name = "cmpi")
@Where(
    members = {"lhs", "rhs"},
    is = IntegerLike.class)
@Format("$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
@Example(
    value = "%r = arith.cmpi slt, %a, %b : i32",
    given = {"-1", "2"},
    gives = "true")
@Example(
    value = "%r = arith.cmpi ult, %a, %b : vector<2xindex>",
    given = {"[1, -1]", "[2, 2]"},
    gives = "[true, false]")
public interface CmpIOp extends ComparisonOp {
  /**
   * The relation to test: {@code eq}, {@code ne}, or an order that starts with {@code s} for signed
   * or {@code u} for unsigned.
   */
  @Attr
  IntegerPredicate predicate();

  @Evaluate
  static boolean compare(long a, long b, @Of("predicate") IntegerPredicate predicate) {
    // Copies of the sign do not change the order of unsigned numbers.
    return switch (predicate) {
      case EQ -> a == b;
      case NE -> a != b;
      case SLT -> a < b;
      case SLE -> a <= b;
      case SGT -> a > b;
      case SGE -> a >= b;
      case ULT -> Long.compareUnsigned(a, b) < 0;
      case ULE -> Long.compareUnsigned(a, b) <= 0;
      case UGT -> Long.compareUnsigned(a, b) > 0;
      case UGE -> Long.compareUnsigned(a, b) >= 0;
    };
  }

  /** An integer compares with itself as zero does. */
  @Rewrite
  @Example(value = "%r = arith.cmpi sle, %a, %a : i8", becomes = "%r = arith.constant true")
  default Optional<Value<?>> withItself(@From({"lhs", "rhs"}) Value<?> same, Rewriter rewriter) {
    return rewriter.constant(result().type(), compare(0, 0, predicate()));
  }

  /** A constant goes to the right. */
  @Rewrite
  @Example(
      value =
          """
            %c = arith.constant 3 : i8
            %r = arith.cmpi ult, %c, %a : i8""",
      becomes =
          """
            %c = arith.constant 3 : i8
            %r = arith.cmpi ugt, %a, %c : i8""")
  default Optional<CmpIOp> ofConstantLeft(@From("lhs") Attribute constant, ArithOps arith) {
    return Values.constantOf(rhs()).isPresent()
        ? Optional.empty()
        : Optional.of(arith.cmpi(rhs(), lhs(), predicate().mirrored()));
  }

  /** Copies of the sign change no order, so the narrow integers are compared. */
  @Rewrite
  @Example(
      value =
          """
            %x = arith.extsi %a : i8 to i32
            %y = arith.extsi %b : i8 to i32
            %r = arith.cmpi ult, %x, %y : i32""",
      becomes = "%r = arith.cmpi ult, %a, %b : i8")
  default Optional<CmpIOp> ofWidened(
      @From("lhs") ExtSIOp left, @From("rhs") ExtSIOp right, ArithOps arith) {
    return left.in().type().equals(right.in().type())
        ? Optional.of(arith.cmpi(left.in(), right.in(), predicate()))
        : Optional.empty();
  }

  /** A widened {@code i1} differs from zero where it is true. */
  @Rewrite
  @When(at = "rhs", is = "0")
  @Example(
      value =
          """
            %zero = arith.constant 0 : i8
            %x = arith.extui %c : i1 to i8
            %r = arith.cmpi ne, %x, %zero : i8""",
      becomes = "%c")
  default Optional<Value<?>> ofWidenedTruth(@From("lhs") WideningOp wide) {
    return predicate() == IntegerPredicate.NE && wide.in().type().equals(result().type())
        ? Optional.of(wide.in())
        : Optional.empty();
  }
}
