package dev.opdef.tosa.internal.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Attaches the least TOSA target that can run the model. */
@PassDef(name = "tosa-attach-least-target")
public record AttachLeastTargetPass() implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    List<Diagnostic> warnings = new ArrayList<>();
    root.setAttribute(TargetEnv.ATTRIBUTE_NAME, Validation.leastTarget(root, warnings::add));
    warnings.forEach(report);
  }
}
