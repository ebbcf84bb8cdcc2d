package dev.opdef.ir.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import java.util.function.Consumer;

/**
 * A pass that stands for others. With {@link PassDef}, it gives a pipeline a flag and options. Its
 * passes are verified, printed and timed one by one.
 */
public interface NamedPipeline extends Transform {
  /** Returns the passes. */
  Pipeline pipeline();

  @Override
  default void run(Operation root, Consumer<Diagnostic> report) {
    PassManager.DEFAULT.run(pipeline(), root).forEach(report);
  }
}
