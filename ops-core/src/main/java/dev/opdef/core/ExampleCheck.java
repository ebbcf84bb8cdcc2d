package dev.opdef.core;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;

/**
 * One more test of ops' examples, such as a round trip through a binary format. A jar offers it as
 * a service, and {@link ExampleChecker} runs it after its own.
 */
public interface ExampleCheck {
  /**
   * Tests one example, or does nothing if the op is not of its concern.
   *
   * @param subject the op whose example it is
   * @param program the example, completed and verified; the check may change it
   * @throws DiagnosticException if the example fails
   */
  void check(Context context, OpDefinition subject, ModuleOp program);
}
