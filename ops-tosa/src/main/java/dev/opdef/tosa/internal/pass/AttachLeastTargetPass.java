package dev.opdef.tosa.internal.pass;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassOptions;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.Validation;
import java.util.ArrayList;
import java.util.List;

/** {@code --tosa-attach-least-target}. */
public final class AttachLeastTargetPass implements Pass {
  @Override
  public String name() {
    return "tosa-attach-least-target";
  }

  @Override
  public String summary() {
    return "Attaches the least TOSA target that can run the model.";
  }

  @Override
  public Configured configure(PassOptions options) {
    return root -> {
      try {
        List<Diagnostic> warnings = new ArrayList<>();
        root.setAttribute(TargetEnv.ATTRIBUTE_NAME, Validation.leastTarget(root, warnings::add));
        return warnings;
      } catch (DiagnosticException e) {
        return e.diagnostics();
      }
    };
  }
}
