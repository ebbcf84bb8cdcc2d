package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** A version of the TOSA specification. Each allows all that the earlier ones do. */
@EnumDef(name = "specification_version")
@Anchor("_versioning")
public enum SpecificationVersion {
  /** Version 1.0. */
  @Case(spelling = "1.0")
  V1_0,
  /** The draft of version 1.1. */
  @Case(spelling = "1.1.draft")
  V1_1_DRAFT
}
