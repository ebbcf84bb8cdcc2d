package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** Adds two unsigned integers, and also tells whether there was a carry. */
@Op(name = "addui_extended")
@Pure
@Group("Integers")
@Commutative
@AllTypesMatch({"lhs", "rhs", "sum"})
@Where(
    members = {"lhs", "rhs", "sum"},
    is = IntegerLike.class)
@Format("$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")
@Describe(member = "lhs", as = "One term.")
@Describe(member = "rhs", as = "The other term.")
@Example(
    value = "%sum, %overflow = arith.addui_extended %a, %b : vector<4xi32>, vector<4xi1>",
    given = {"[1, -1, -1, 0]", "[2, 1, -1, 0]"},
    gives = {"[3, 0, -2, 0]", "[false, true, true, false]"})
public interface AddUIExtendedOp extends BinaryOp {
  /** The low bits of the sum. */
  @Result(hint = "sum")
  Value<?> sum();

  /** Whether the sum needs one more bit. */
  @Result(hint = "overflow")
  @BoolLike
  Value<?> overflow();

  /** By default, {@code overflow} has an {@code i1} for each element of {@code sum}. */
  @Infer(verified = false)
  default List<Type> inferTypes() {
    return List.of(lhs().type(), new BoolOfSameShape().apply(lhs().type()));
  }

  @Evaluate(result = "sum")
  static long sumOf(long a, long b) {
    return a + b;
  }

  @Evaluate(result = "overflow")
  static boolean carryOf(@Unsigned long a, @Unsigned long b, @Of("sum") int width) {
    return Long.compareUnsigned(Scalars.unsigned(a + b, width), a) < 0;
  }

  /** Adding zero carries nothing. */
  @Rewrite
  @When(at = "rhs", is = "0")
  @Example(
      value =
          """
            %zero = arith.constant 0 : i8
            %sum, %carry = arith.addui_extended %a, %zero : i8, i1""",
      becomes =
          """
            %false = arith.constant false
            %a, %false""")
  default Optional<List<Value<?>>> ofZero(Rewriter rewriter) {
    return rewriter.constant(overflow().type(), false).map(none -> List.of(lhs(), none));
  }
}
