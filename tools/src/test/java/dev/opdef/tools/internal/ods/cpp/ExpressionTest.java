package dev.opdef.tools.internal.ods.cpp;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class ExpressionTest {
  @Test
  void aMethodIsACallWithItsReceiverFirst() {
    assertThat(Expression.parse("$_self.isa<::a::B>()"))
        .isEqualTo(Expression.parse("(::llvm::isa<::a::B>( $_self /* it */))"));
  }

  @Test
  void anAngleBracketIsAComparisonUnlessACallFollows() {
    Expression less = Expression.of("<", Expression.of("a"), Expression.of("b"));
    Expression more = Expression.of(">", Expression.of("c"), Expression.of("1"));
    assertThat(Expression.parse("a < b && c > 1")).isEqualTo(Expression.of("&&", less, more));
  }

  @Test
  void aLambdaThatIsCalledGivesItsBody() {
    assertThat(Expression.parse("[](Type t) { return f(t, [&](Type t) { return t; }); }(x)"))
        .isEqualTo(Expression.parse("f(x, [&](Type t) { return t; })"));
  }

  @Test
  void numbersMayHaveSignsCastsAndSuffixes() {
    assertThat(Expression.parse("ArrayRef<int64_t>({static_cast<int64_t>(-1), 0xfUL})").numbers())
        .hasValue(List.of(-1L, 15L));
    assertThat(Expression.parse("{1, n}").numbers()).isEmpty();
  }

  @Test
  void whatIsBeyondItIsUnread() {
    for (String text :
        List.of("", "a ? b : c", "f(", "[&]{ int x; return x; }()", "(".repeat(10_000))) {
      assertThat(Expression.parse(text).name()).isEqualTo(Expression.UNREAD);
    }
  }

  @Test
  void aNameIsLookedUpFromTheInnermostNamespace() {
    CppNames<String> names = new CppNames<>((namespace, fullName) -> !namespace.equals("apart"));
    names.add("toy::VectorType", "toy's");
    names.add("other::FuncOp", "other's");
    assertThat(names.find("VectorType", "::mlir::toy::inner")).hasValue("toy's");
    assertThat(names.findAnywhere("::mlir::VectorType", "::mlir::toy")).isEmpty();
    assertThat(names.find("FuncOp", "toy")).isEmpty();
    assertThat(names.findAnywhere("FuncOp", "toy")).hasValue("other's");
    assertThat(names.findAnywhere("FuncOp", "apart")).isEmpty();
    names.addUnknown("toy::FuncOp");
    assertThat(names.findAnywhere("FuncOp", "toy")).isEmpty();
  }
}
