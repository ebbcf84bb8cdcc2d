package dev.opdef.tosa.internal.pass;

import dev.opdef.dsl.Default;
import dev.opdef.dsl.OptionName;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.TosaAttributes;
import java.util.List;
import java.util.function.Consumer;

/**
 * Attaches a TOSA target, for {@code --tosa-validate} to check against.
 *
 * @param version the version of the specification
 * @param level the bounds on ranks, kernels and sizes
 * @param profiles the profiles that the target has
 * @param extensions the extensions that it has
 */
@PassDef(name = "tosa-attach-target")
public record AttachTargetPass(
    @OptionName("specification_version") @Default("V1_0") SpecificationVersion version,
    @Default("EIGHT_K") Level level,
    List<Profile> profiles,
    List<Extension> extensions)
    implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    root.setAttribute(
        TargetEnv.ATTRIBUTE_NAME, TosaAttributes.targetEnv(version, level, profiles, extensions));
  }
}
