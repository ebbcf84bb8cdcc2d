package dev.opdef.standard;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Context;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds functions to what {@code mlir-runner} makes of them, all in one program. Each takes three
 * {@code i64} and returns one. Rows for which a function is undefined are left out.
 */
final class Comparison {
  /** Says whether our result, the first, is near enough to MLIR's. */
  interface Agreement {
    boolean holds(long ours, long theirs);
  }

  private record Call(String function, List<Long> row, long result, Agreement agreement) {}

  private static final String HARNESS =
      """
      func.func private @printI64(i64)
      func.func private @printNewline()
      func.func @each(%f: (i64, i64, i64) -> i64, %rows: memref<?x3xi64>) {
        %0 = arith.constant 0 : index
        %1 = arith.constant 1 : index
        %2 = arith.constant 2 : index
        %n = memref.dim %rows, %0 : memref<?x3xi64>
        scf.for %i = %0 to %n step %1 {
          %a = memref.load %rows[%i, %0] : memref<?x3xi64>
          %b = memref.load %rows[%i, %1] : memref<?x3xi64>
          %c = memref.load %rows[%i, %2] : memref<?x3xi64>
          %r = func.call_indirect %f(%a, %b, %c) : (i64, i64, i64) -> i64
          func.call @printI64(%r) : (i64) -> ()
          func.call @printNewline() : () -> ()
        }
        return
      }
      """;

  private static final String CALL =
      """
        %f$n = func.constant @$name : (i64, i64, i64) -> i64
        %all$n = memref.get_global @rows$n : $type
        %rows$n = memref.cast %all$n : $type to memref<?x3xi64>
        func.call @each(%f$n, %rows$n) : ((i64, i64, i64) -> i64, memref<?x3xi64>) -> ()
      """;

  private final Context context = Context.withInstalledDialects();
  private final StringBuilder program = new StringBuilder(HARNESS);
  private final StringBuilder main = new StringBuilder();
  private final List<Call> calls = new ArrayList<>();

  /** Adds the function that ends a text. */
  void add(String text, List<List<Long>> rows, Agreement agreement) {
    FuncOp function = (FuncOp) context.parse(text).body().lastOp().orElseThrow();
    String number = Integer.toString(calls.size());
    List<List<Long>> defined = new ArrayList<>();
    for (List<Long> row : rows) {
      try {
        List<Tensor> arguments =
            row.stream().map(value -> Tensor.ofLongs(IntegerType.I64, Shape.of(), value)).toList();
        Tensor result = (Tensor) Evaluator.create().call(function, arguments).get(0);
        calls.add(new Call(text, row, result.longAt(0), agreement));
        defined.add(row);
      } catch (EvaluationException stopped) {
        assertWithMessage(stopped.getMessage())
            .that(stopped.reason())
            .isEqualTo(EvaluationException.Reason.UNDEFINED);
      }
    }
    assertWithMessage(text).that(defined).isNotEmpty();
    String type = "memref<" + defined.size() + "x3xi64>";
    program
        .append(text)
        .append("\nmemref.global @rows%s : %s = dense<%s>\n".formatted(number, type, defined));
    main.append(
        CALL.replace("$name", function.symName()).replace("$n", number).replace("$type", type));
  }

  /** Returns the first difference of each function. */
  Collection<String> differences() throws IOException, InterruptedException {
    return differences("--arith-expand=include-bf16 --convert-math-to-llvm");
  }

  /** Likewise, with other passes for the ops of {@code arith} and {@code math}. */
  Collection<String> differences(String arithmeticPasses) throws IOException, InterruptedException {
    List<String> printed =
        Mlir.run(program + "func.func @main() {\n" + main + "return\n}", arithmeticPasses)
            .lines()
            .toList();
    assertWithMessage("results").that(printed.size()).isEqualTo(calls.size());
    Map<String, String> differences = new LinkedHashMap<>();
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.get(i);
      long theirs = Long.parseLong(printed.get(i));
      if (!call.agreement().holds(call.result(), theirs)) {
        differences.putIfAbsent(
            call.function(),
            "%s%ngives %s for %s, and MLIR %s"
                .formatted(call.function(), call.result(), call.row(), theirs));
      }
    }
    return differences.values();
  }
}
