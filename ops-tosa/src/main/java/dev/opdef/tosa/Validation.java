package dev.opdef.tosa;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.validate.LeastTarget;
import dev.opdef.tosa.internal.validate.Validator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Checks a model against a TOSA target. The model must be valid IR, as parsed and built ops are.
 */
public final class Validation {
  private Validation() {}

  /**
   * Returns the target that is attached to {@code op} or to the nearest op around it. Without one
   * it is version 1.0 at level 8k, with both profiles and no extension.
   *
   * @throws DiagnosticException if the attached attribute is not a target
   */
  public static TargetEnv targetOf(Operation op) {
    for (Operation at = op; at != null; at = at.parentOp().orElse(null)) {
      Attribute attached = at.attribute(TargetEnv.ATTRIBUTE_NAME).orElse(null);
      if (attached instanceof TargetEnv target) {
        return target;
      }
      if (attached != null) {
        throw Diagnostics.of(at)
            .error(
                "needs '"
                    + TargetEnv.ATTRIBUTE_NAME
                    + "' to be a #tosa.target_env, but got "
                    + attached);
      }
    }
    return TosaAttributes.targetEnv(
        SpecificationVersion.V1_0,
        Level.EIGHT_K,
        List.of(Profile.PRO_INT, Profile.PRO_FP),
        List.of());
  }

  /** Validates strictly, and returns one error for each op that the target cannot run. */
  public static List<Diagnostic> validate(Operation root, TargetEnv target) {
    return validate(root, target, Set.of(ValidationOption.STRICT));
  }

  /** Validates with just the given options, and returns one error for each op that fails. */
  public static List<Diagnostic> validate(
      Operation root, TargetEnv target, Set<ValidationOption> options) {
    return Validator.validate(root, target, options);
  }

  /**
   * Returns the least target that passes strict validation: the lowest level, then the lowest
   * version, then the fewest profiles and extensions.
   *
   * @throws DiagnosticException with an error for each op that no target can run
   */
  public static TargetEnv leastTarget(Operation root) {
    return leastTarget(root, warning -> {});
  }

  /**
   * As {@link #leastTarget(Operation)}, and says where a smaller target may do.
   *
   * @param warnings takes one for each kind of unregistered op that stands where a constant would
   *     spare the extension {@code dynamic}
   */
  public static TargetEnv leastTarget(Operation root, Consumer<Diagnostic> warnings) {
    return LeastTarget.of(root, warnings);
  }
}
