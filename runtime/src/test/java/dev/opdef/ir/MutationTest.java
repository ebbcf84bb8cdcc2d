package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutationTest {
  private final ModuleOp module =
      (ModuleOp)
          HandMadeDialects.parse(
              """
              %a = "x.a"() : () -> i1
              %b = "x.b"() <{p = 1}> : () -> i1
              "x.user"(%a, %a) ({
                %own = "x.inner"(%a, %own) : (i1, i1) -> i1
              }) : (i1, i1) -> ()
              """);
  private final Operation a = module.body().operations().get(0);
  private final Operation b = module.body().operations().get(1);
  private final Operation user = module.body().operations().get(2);
  private final Block inside = user.regions().get(0).entry();
  private final Operation inner = inside.firstOp().orElseThrow();

  @Test
  void valuesKnowTheirUses() {
    assertThat(a.result(0).uses()).hasSize(3);
    assertThat(a.result(0).users()).containsExactly(user, inner);

    user.setOperand(1, b.result(0));
    assertThat(b.result(0).uses().get(0).index()).isEqualTo(1);

    a.result(0).replaceAllUsesWith(b.result(0));
    assertThat(a.result(0).isUsed()).isFalse();
    assertThat(b.result(0).uses()).hasSize(3);
  }

  @Test
  void anOpIsErasedOnlyOnceNothingOutsideUsesIt() {
    assertThrows(IllegalStateException.class, a::erase);
    assertThat(module.body().size()).isEqualTo(3);

    user.erase();
    a.erase();
    assertThat(module.body().operations()).containsExactly(b);
  }

  @Test
  void movingKeepsOrderAndNamesRight() {
    b.moveBefore(a);
    assertThat(b.isBeforeInBlock(a)).isTrue();
    b.moveAfter(inner);
    assertThat(b.parentOp()).hasValue(user);
    assertThat(b.isBeforeInBlock(a)).isFalse();
    inside.prepend(b);
    assertThat(module.toString())
        .isEqualTo(
            """
            module {
              %0 = "x.a"() : () -> i1
              "x.user"(%0, %0) ({
                %1 = "x.b"() <{p = 1 : i64}> : () -> i1
                %2 = "x.inner"(%0, %2) : (i1, i1) -> i1
              }) : (i1, i1) -> ()
            }
            """);
  }

  @Test
  void anOpCannotMoveIntoItself() {
    assertThrows(IllegalArgumentException.class, () -> user.moveBefore(inner));
    assertThat(user.parentOp()).hasValue(module);
  }

  @Test
  void aCopyHasItsOwnValuesAndSharesOuterOnes() {
    Operation innerCopy = user.copy().regions().get(0).entry().firstOp().orElseThrow();
    assertThat(innerCopy.operands()).containsExactly(a.result(0), innerCopy.result(0)).inOrder();
    assertThat(module.copy().toString()).isEqualTo(module.toString());
  }

  @Test
  void aWalkMayEraseTheOpThatItVisits() {
    List<String> visited = new ArrayList<>();
    module.walk(
        op -> {
          visited.add(op.operationName());
          if (op == b || op == user) {
            op.erase();
          }
        });
    assertThat(visited).containsExactly("builtin.module", "x.a", "x.b", "x.user").inOrder();
  }

  @Test
  void aWalkGoesOnPastALaterOpThatWasErased() {
    List<String> visited = new ArrayList<>();
    module.walk(
        op -> {
          visited.add(op.operationName());
          if (op == a) {
            b.erase();
          }
        });
    assertThat(visited).containsExactly("builtin.module", "x.a", "x.user", "x.inner").inOrder();
  }

  @Test
  void propertiesStayApartFromExtraAttributes() {
    b.setAttribute("p", IntegerAttribute.of(true));
    b.setAttribute("q", IntegerAttribute.of(false));
    assertThat(b.toString()).isEqualTo("%1 = \"x.b\"() <{p = true}> {q = false} : () -> i1");
    b.removeAttribute("p");
    assertThat(b.attribute("p")).isEmpty();
  }

  @Test
  void argumentsAreRenumberedWhenOneIsErased() {
    inside.addArgument(IntegerType.I8);
    Value<IntegerType> second = inside.addArgument(IntegerType.I1, Location.name("second"));
    inner.setOperand(0, second);
    assertThrows(IllegalStateException.class, () -> inside.eraseArgument(1));

    inside.eraseArgument(0);
    assertThat(second.index()).isEqualTo(0);
    assertThat(second.location()).isEqualTo(Location.name("second"));
  }

  @Test
  void aRefusedOpLeavesNoTrace() {
    Builder builder = Builder.after(b);
    OperationState state =
        builder.state(Context.of(new HandMadeDialects()).op("toy.named").orElseThrow());
    state.addOperand(b.result(0));
    assertThrows(DiagnosticException.class, () -> builder.create(state));
    assertThat(b.nextOp()).hasValue(user);
    assertThat(b.result(0).isUsed()).isFalse();
  }
}
