package dev.opdef.ir.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A check or a change of IR. On a record, {@link PassDef} makes it a flag of the command line.
 *
 * <p>One instance may run on several ops at once. So it keeps no state between runs, changes
 * nothing outside the op that it is given, and looks into no op beside that one.
 */
public interface Transform extends Pass.Configured {
  /**
   * Runs on {@code root} and all inside it.
   *
   * @param report takes each diagnostic; an error makes the pass fail once it has returned
   * @throws DiagnosticException to fail at once
   */
  void run(Operation root, Consumer<Diagnostic> report);

  /**
   * Returns what a pipeline runs in this one's place. It is asked for once, and so can hold what
   * the runs on many ops share, such as a table. It must be safe for several threads.
   */
  default Transform prepared() {
    return this;
  }

  @Override
  default List<Diagnostic> run(Operation root) {
    List<Diagnostic> found = new ArrayList<>();
    try {
      run(root, found::add);
    } catch (DiagnosticException refusal) {
      found.addAll(refusal.diagnostics());
    }
    return found;
  }
}
