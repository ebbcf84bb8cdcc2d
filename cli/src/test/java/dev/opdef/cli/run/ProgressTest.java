package dev.opdef.cli.run;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.Functions;
import dev.opdef.ir.Context;
import dev.opdef.ir.eval.Evaluator;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void theLineSaysWhereTheRunIsAndGoesAtTheEnd() {
    FunctionLikeOp main =
        Functions.entry(
            Context.withInstalledDialects()
                .parse(
                    "func.func @f() { return } func.func @main() { call @f() : () -> () return }"));
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    try (Progress progress = new Progress(main, new PrintStream(terminal, true, UTF_8))) {
      Evaluator.create().withListener(progress).call(main, List.of());
      progress.show();
    }
    assertThat(terminal.toString(UTF_8))
        .containsMatch("op 2 of 2, step 3, \\d+ s: func.return\r\033\\[K$");
  }
}
