package dev.opdef.language.builder;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.FloatType.F32;
import static dev.opdef.ir.type.IntegerType.I1;
import static dev.opdef.ir.type.IntegerType.I8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.ExampleChecker;
import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.FuncOps;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BuilderTest {
  private final Block block = new Block();
  private final KitOps kit = new KitOps(Builder.atEndOf(block));
  private final Value<TensorType> x = block.addArgument(TensorType.of(F32, 4));

  @Test
  void resultTypesComeFirstUnlessInferred() {
    assertThat(kit.source(I8).output().type()).isEqualTo(I8);
    assertThat(kit.sum(x).output().type()).isEqualTo(x.type());
  }

  @Test
  void lastListMayStandInARow() {
    assertThat(kit.sum(x, x, x).others()).containsExactly(x, x);
    assertThat(kit.sum(x, List.of(x)).others()).containsExactly(x);
  }

  @Test
  void optionalAndLookAlikeMembersGoByName() {
    Kit.WindowOp plain = kit.window(x, o -> o.stride(2).pad(0, 1));
    assertThat(plain.pad()).containsExactly(0L, 1L).inOrder();
    assertThat(plain.stride()).containsExactly(2L);
    assertThat(plain.options()).isEqualTo(3);
    assertThat(plain.builder()).isEmpty();

    Kit.WindowOp full =
        kit.window(x, o -> o.pad().stride(List.of(1L)).options(5).builder(x).edge(Kit.Edge.CLAMP));
    assertThat(full.options()).isEqualTo(5);
    assertThat(full.builder()).hasValue(x);
    assertThat(full.edge()).hasValue(Set.of(Kit.Edge.CLAMP));
  }

  @Test
  void wrongCallFailsAndLeavesNothing() {
    DiagnosticException refusal =
        assertThrows(DiagnosticException.class, () -> kit.window(x, o -> o.pad(0)));
    assertThat(refusal).hasMessageThat().contains("'kit.window' op requires attribute 'stride'");
    assertThat(block.isEmpty()).isTrue();
    assertThat(x.isUsed()).isFalse();
  }

  @Test
  void failedCallGivesBackTheOperandsThatItsLambdaChanged() {
    Kit.SumOp sum = kit.sum(x, x);
    Value<?> condition = kit.source(I1).output();
    Consumer<Builder> body =
        inside -> {
          Value<?> doomed = new KitOps(inside).sum(x).output();
          sum.setOperand(0, doomed);
          sum.setOperands("others", List.of(doomed, doomed));
          throw new IllegalStateException("no luck");
        };
    assertThrows(IllegalStateException.class, () -> kit.if_(condition, body));
    assertThat(sum.operands()).containsExactly(x, x);
  }

  @Test
  void looseInferenceCanBeOverruled() {
    TensorType dynamic = TensorType.of(I8, Shape.DYNAMIC);
    assertThat(kit.cast(x, I8).output().type()).isEqualTo(TensorType.of(I8, 4));
    assertThat(kit.cast(dynamic, x).output().type()).isEqualTo(dynamic);
    assertThrows(DiagnosticException.class, () -> kit.cast(TensorType.of(I8, 5), x));
  }

  @Test
  void lambdasFillRegions() {
    Value<?> condition = kit.source(I1).output();
    Kit.IfOp one = kit.if_(condition, then -> new KitOps(then).wait_());
    assertThat(one.then().entry().operations().stream().map(Operation::operationName))
        .containsExactly("kit.wait", "kit.yield")
        .inOrder();
    assertThat(one.otherwise().isEmpty()).isTrue();

    Kit.IfOp both = kit.if_(condition, o -> o.otherwise(b -> new KitOps(b).yield_(x)), then -> {});
    assertThat(x.users()).containsExactly(both.otherwise().entry().lastOp().orElseThrow());
  }

  @Test
  void regionMayStayEmpty() {
    FuncOp declaration =
        new FuncOps(Builder.detached())
            .func(
                "f",
                FunctionType.of(List.of(), List.of()),
                o -> o.symVisibility("private"),
                Builder.NO_BODY);
    assertThat(declaration.isDeclaration()).isTrue();
  }

  @Test
  void namesThatClashGetAnUnderscore() {
    assertThat(kit.goOn().operationName()).isEqualTo("kit.go.on");
    assertThat(kit.goOn_().operationName()).isEqualTo("kit.go_on");
  }

  @Test
  void examplesOfOneLineFindTheirParent() {
    ExampleChecker.requireValid("kit");
  }
}
