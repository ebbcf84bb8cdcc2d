package dev.opdef.tosa.internal.pass;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassOptions;
import dev.opdef.tosa.Validation;
import dev.opdef.tosa.ValidationOption;
import java.util.EnumSet;
import java.util.Set;

/** {@code --tosa-validate}. */
public final class ValidatePass implements Pass {
  @Override
  public String name() {
    return "tosa-validate";
  }

  @Override
  public String summary() {
    return "Checks tosa ops against the attached target; in full with strict-op-spec-alignment.";
  }

  @Override
  public Configured configure(PassOptions options) {
    Set<ValidationOption> chosen = EnumSet.noneOf(ValidationOption.class);
    for (ValidationOption option : ValidationOption.values()) {
      if (options.flag(flagOf(option), false)) {
        chosen.add(option);
      }
    }
    return Configured.readOnly(
        root -> {
          try {
            return Validation.validate(root, Validation.targetOf(root), chosen);
          } catch (DiagnosticException e) {
            return e.diagnostics();
          }
        });
  }

  private static String flagOf(ValidationOption option) {
    return switch (option) {
      case STRICT -> "strict-op-spec-alignment";
      case ALLOW_INVALID_TYPE_COMBINATIONS -> "allow-invalid-op-datatype-combinations";
      case FUNCTION_SIGNATURES -> "validate-function-signature";
    };
  }
}
