package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.tosa.Validation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class SharedContextTest {
  private static final int THREADS = 4;

  /** The context is new, so the threads also race to load each op. */
  @Test
  void threadsGetWhatOneWould() throws Exception {
    Random random = new Random(1);
    TextEdits edits = new TextEdits(random);
    List<String> texts = new ArrayList<>();
    for (String seed : Seeds.all().texts()) {
      texts.add(random.nextInt(4) == 0 ? edits.edit(seed, seed) : seed);
    }
    List<String> expected = outcomes(Laws.CONTEXT, texts);

    Context shared = Context.withInstalledDialects();
    Callable<List<String>> job = () -> outcomes(shared, texts);
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<List<String>> result : threads.invokeAll(Collections.nCopies(THREADS, job))) {
        assertThat(result.get()).containsExactlyElementsIn(expected).inOrder();
      }
    } finally {
      threads.shutdown();
    }
  }

  private static List<String> outcomes(Context context, List<String> texts) {
    return texts.stream().map(text -> outcome(context, text)).toList();
  }

  private static String outcome(Context context, String text) {
    try {
      Operation program = context.parse(text);
      StringBuilder outcome = new StringBuilder(Laws.CUSTOM.withDebugInfo(true).text(program));
      outcome.append(Validation.validate(program, Validation.targetOf(program)));
      program.walk(
          SpirvModuleOp.class,
          module ->
              outcome.append(SpirvBinary.deserialize(context, "a", SpirvBinary.serialize(module))));
      return outcome.toString();
    } catch (DiagnosticException e) {
      return e.getMessage();
    }
  }
}
