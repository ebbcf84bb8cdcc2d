package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.rule.SupportRow;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * One row of the table of supported types: each combination of the types listed is valid on a
 * target that offers what the row asks for. A column that is left out must not apply to the op.
 */
@Target(ElementType.TYPE)
@Repeatable(Supports.Repeated.class)
@Trait(
    value = "the target supports the op for its types",
    table = "Supported types",
    brief =
        "Validation wants the element types in one row. The target needs its"
            + " version, one of its profiles and all of its extensions. It refuses"
            + " `!quant.uniform`, which `--tosa-strip-quant-types` turns into integers.")
@ImplementedBy(SupportRow.class)
public @interface Supports {
  /** The types in {@link Role#TYPE}. */
  DataType[] type() default {};

  /** The types in {@link Role#WEIGHT}. */
  DataType[] weight() default {};

  /** The types in {@link Role#SCALE}. */
  DataType[] scale() default {};

  /** The types in {@link Role#INDEX}. */
  DataType[] index() default {};

  /** The types in {@link Role#ACCUMULATOR}. */
  DataType[] accumulator() default {};

  /** The types in {@link Role#OUTPUT}. */
  DataType[] output() default {};

  /** The first version that has the row. */
  SpecificationVersion since() default SpecificationVersion.V1_0;

  /** The profiles of which the target needs any one. */
  Profile[] profiles() default {};

  /** The extensions of which the target needs all. */
  Extension[] extensions() default {};

  /**
   * Whether the target also needs the extension that brings each of the types, such as {@code
   * int64} for {@code i64}. In a row with a scale, the data need their {@code mx_} extension.
   */
  boolean extensionsOfTypes() default false;

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    Supports[] value();
  }
}
