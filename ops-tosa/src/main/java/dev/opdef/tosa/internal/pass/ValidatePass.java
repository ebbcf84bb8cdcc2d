package dev.opdef.tosa.internal.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.Validation;
import dev.opdef.tosa.ValidationOption;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Checks tosa ops against the attached target. {@code --tosa-attach-target} attaches one; without
 * it, the target is version 1.0 at level 8k, with both profiles and no extension.
 *
 * <p>Quantized elements, such as {@code !quant.uniform}, are refused on every target. Run {@code
 * --tosa-strip-quant-types} first, which leaves their stored integers.
 *
 * @param strictOpSpecAlignment also check each op's version, profiles, extensions and error
 *     conditions
 * @param allowInvalidOpDatatypeCombinations let element types pass that the op does not support
 * @param validateFunctionSignature also check the arguments and results of functions
 */
@PassDef(name = "tosa-validate")
public record ValidatePass(
    boolean strictOpSpecAlignment,
    boolean allowInvalidOpDatatypeCombinations,
    boolean validateFunctionSignature)
    implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    Set<ValidationOption> chosen = EnumSet.allOf(ValidationOption.class);
    chosen.removeIf(option -> !isOn(option));
    Validation.validate(root, Validation.targetOf(root), chosen).forEach(report);
  }

  @Override
  public boolean changesIr() {
    return false;
  }

  private boolean isOn(ValidationOption option) {
    return switch (option) {
      case STRICT -> strictOpSpecAlignment;
      case ALLOW_INVALID_TYPE_COMBINATIONS -> allowInvalidOpDatatypeCombinations;
      case FUNCTION_SIGNATURES -> validateFunctionSignature;
    };
  }
}
