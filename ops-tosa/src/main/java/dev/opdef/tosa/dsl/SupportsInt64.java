package dev.opdef.tosa.dsl;

import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.I64;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The row for {@code i64}, with its version and extension. */
@Target(ElementType.TYPE)
@Trait("the op takes i64")
@Supports(type = I64, since = V1_1_DRAFT, extensions = EXT_INT64)
public @interface SupportsInt64 {}
