package dev.opdef.standard.arith;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;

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
  /** The question. */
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
}
