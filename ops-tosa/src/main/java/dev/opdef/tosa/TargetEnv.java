package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;
import java.util.List;

/**
 * What a device offers: a version, a level, profiles and extensions.
 *
 * <p>A module holds it as the attribute {@code tosa.target_env}, where validation looks for it.
 */
@AttrDef(name = "target_env")
@Format(
    value =
        """
    `<` `specification_version` `=` $specification_version `,` `level` `=` $level `,`
    `profiles` `=` `[` $profiles `]` `,` `extensions` `=` `[` $extensions `]` `>`""")
@Anchor("_profiles")
@Example(
    """
    #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int16]>""")
public interface TargetEnv extends Attribute {
  /** The name under which a module holds its target. */
  String ATTRIBUTE_NAME = "tosa.target_env";

  /** The version of the specification. */
  @Param
  SpecificationVersion specificationVersion();

  /** The limits on sizes. */
  @Param
  Level level();

  /** The base sets of ops and types that the device runs. */
  @Param
  List<Profile> profiles();

  /** What it runs on top of those. */
  @Param
  List<Extension> extensions();
}
