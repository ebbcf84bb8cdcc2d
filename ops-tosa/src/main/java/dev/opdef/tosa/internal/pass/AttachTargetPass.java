package dev.opdef.tosa.internal.pass;

import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassOptions;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.TosaAttributes;
import dev.opdef.tosa.internal.validate.Spellings;
import java.util.List;

/** {@code --tosa-attach-target}. */
public final class AttachTargetPass implements Pass {
  @Override
  public String name() {
    return "tosa-attach-target";
  }

  @Override
  public String summary() {
    return "Attaches a TOSA target, given by specification_version, level, profiles and extensions.";
  }

  @Override
  public Configured configure(PassOptions options) {
    TargetEnv target =
        TosaAttributes.targetEnv(
            options
                .choice(
                    "specification_version", List.of(SpecificationVersion.values()), Spellings::of)
                .orElse(SpecificationVersion.V1_0),
            options.choice("level", List.of(Level.values()), Spellings::of).orElse(Level.EIGHT_K),
            options.choices("profiles", List.of(Profile.values()), Spellings::of),
            options.choices("extensions", List.of(Extension.values()), Spellings::of));
    return root -> {
      root.setAttribute(TargetEnv.ATTRIBUTE_NAME, target);
      return List.of();
    };
  }
}
