package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.kind.AttributeKinds;
import java.util.List;

/** Stores literal words as an array of {@code i32} attributes, written {@code [1 : i32]}. */
@Constraint("32-bit integer array attribute")
public final class LiteralList extends DelegatingKind<List<Integer>> {
  /** Makes the kind. */
  public LiteralList() {
    super(AttributeKinds.arrayOf(AttributeKinds.INT));
  }
}
