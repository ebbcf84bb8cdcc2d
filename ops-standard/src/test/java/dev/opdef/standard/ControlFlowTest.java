package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.FloatType.F32;
import static dev.opdef.ir.type.IndexType.INDEX;

import dev.opdef.core.func.FuncOps;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.arith.ArithOps;
import dev.opdef.standard.math.MathOps;
import dev.opdef.standard.scf.ScfOps;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Loops and choices: their builders, and the text that MLIR's own printer loses. */
class ControlFlowTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  /** Returns the text of a function whose arguments are an index, a float and a tensor. */
  private static String built(Consumer<Builder> body) {
    FunctionType type = FunctionType.of(List.of(INDEX, F32, TensorType.of(F32, 4)), List.of());
    Operation function =
        new FuncOps(Builder.detached())
            .func(
                "f",
                type,
                entry -> {
                  body.accept(entry);
                  new FuncOps(entry).return_();
                });
    assertThat(function.verify()).isEmpty();
    return function.toString();
  }

  @Test
  void loopGetsItsArgumentsAndResultsFromItsOperands() {
    String text =
        built(
            entry -> {
              Value<?> n = entry.block().argument(0);
              Value<?> one = new ArithOps(entry).constant(IntegerAttribute.of(INDEX, 1)).result();
              new ScfOps(entry)
                  .for_(
                      one,
                      n,
                      one,
                      List.of(entry.block().argument(1)),
                      round -> {
                        Value<?> carried = round.block().argument(1);
                        Value<?> root = new MathOps(round).sqrt(carried).result();
                        new ScfOps(round).yield_(new ArithOps(round).addf(carried, root).result());
                      });
            });

    assertThat(text)
        .contains(
            """
          %0 = scf.for %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (f32) {
            %1 = math.sqrt %arg4 : f32
            %2 = arith.addf %arg4, %1 : f32
            scf.yield %2 : f32
          }
        """);
  }

  @Test
  void eachReductionTakesItsOwnType() {
    Consumer<Builder> first = both -> new ScfOps(both).reduceReturn(both.block().argument(0));

    String text =
        built(
            entry -> {
              List<Value<?>> n = entry.block().arguments().subList(0, 1);
              List<Value<?>> values = entry.block().arguments().subList(0, 2);
              new ScfOps(entry)
                  .parallel(
                      n,
                      n,
                      n,
                      values,
                      point -> new ScfOps(point).reduce(values, List.of(first, first)));
            });

    assertThat(text).contains("^bb0(%arg4: index, %arg5: index):");
    assertThat(text).contains("^bb0(%arg4: f32, %arg5: f32):");
  }

  @Test
  void implicitTerminatorGetsItsRegion() {
    String text =
        built(
            entry ->
                new ScfOps(entry)
                    .forall(
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(entry.argument(2, TensorType.class)),
                        grid -> grid.staticLowerBound(0).staticUpperBound(4).staticStep(1),
                        thread -> {}));

    assertThat(text)
        .contains(
            """
          %0 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg2) -> (tensor<4xf32>) {
            scf.forall.in_parallel {
            }
          }
        """);
  }

  @Test
  void choiceNeedsNoTerminatorAndNoElse() {
    String text =
        built(
            entry -> {
              Value<?> yes = new ArithOps(entry).constant(IntegerAttribute.of(true)).result();
              new ScfOps(entry).if_(List.of(), yes, then -> {});
            });

    assertThat(text).contains("  scf.if %true {\n  }\n");
  }

  @Test
  void terminatorWithAnAttributeIsPrinted() {
    String text = "%c = arith.constant true\nscf.if %c { scf.yield {kept} }";

    assertThat(CONTEXT.parse(text).toString()).contains("scf.yield {kept}");
  }

  @Test
  void wideNegativeCaseKeepsItsSign() {
    String text = "func.func @f(%a: i64) { cf.switch %a : i64, [default: ^b, -2: ^b] ^b: return }";

    assertThat(CONTEXT.parse(text).toString()).contains(" -2: ^bb1");
  }

  @Test
  void constantBoundsStayOperands() {
    String loop = "scf.forall (%arg0) = (%c0) to (4) step (1) {";

    assertThat(CONTEXT.parse("%c0 = arith.constant 0 : index\n" + loop + "}").toString())
        .contains(loop);
  }
}
