package dev.opdef.spirv.rule;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.text.Parser;
import java.util.List;

/** Stores literal words as an array of {@code i32} attributes, written {@code [1 : i32]}. */
@Constraint(value = "32-bit integer array attribute", brief = "list of `i32`")
@Lossless
@Written("[NUMBER : i32, ...]")
public class LiteralList implements AttributeKind<List<Integer>> {
  private static final AttributeKind<List<Integer>> ARRAY =
      AttributeKinds.arrayOf(AttributeKinds.INT);

  /** Makes the kind. */
  public LiteralList() {}

  @Override
  public final Attribute wrap(List<Integer> value) {
    return ARRAY.wrap(value);
  }

  @Override
  public final boolean holds(Attribute attribute) {
    return ARRAY.holds(attribute);
  }

  @Override
  public final List<Integer> unwrap(Attribute attribute) {
    return ARRAY.unwrap(attribute);
  }

  @Override
  public final boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public final void writeLiteral(InstructionWriter out, Attribute attribute) {
    ARRAY.writeLiteral(out, attribute);
  }

  @Override
  public final Attribute readLiteral(InstructionReader in) {
    return ARRAY.readLiteral(in);
  }
}
