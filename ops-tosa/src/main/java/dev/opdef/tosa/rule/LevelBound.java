package dev.opdef.tosa.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Limit;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.ShapeValues;
import java.util.List;

/** Holds some members of an op to a limit. */
public record LevelBound(List<Member> of, Limit max) {
  /** Reports the first member that exceeds the limit at a level. */
  public void check(Operation op, Level level, Diagnostics out) {
    for (Member member : of) {
      switch (max) {
        case MAX_TENSOR_LIST_SIZE ->
            checkCount(member, ((ValueMember) member).count(op), level, out);
        case MAX_RANK, MAX_SHAPE_LEN ->
            ((ValueMember) member).types(op).forEach(type -> checkLength(type, level, out));
        default -> {
          for (long number : numbers(member, op, out)) {
            Levels.require(member.name(), number, max, level, out);
          }
        }
      }
    }
  }

  private void checkCount(Member member, int count, Level level, Diagnostics out) {
    out.require(
        count <= max.at(level),
        "failed level check for %s: %s holds %s values, and %s are allowed",
        max,
        member,
        count,
        max.at(level));
  }

  private void checkLength(Type type, Level level, Diagnostics out) {
    out.require(
        !(type instanceof ShapeType shape) || shape.rank() <= max.at(level),
        "failed shape type level check: '%s' exceeds %s (%s)",
        type,
        max,
        max.at(level));
  }

  private static long[] numbers(Member member, Operation op, Diagnostics out) {
    return member instanceof AttributeMember<?> array
        ? ((DenseArrayAttribute) array.attribute(op)).toLongArray()
        : ShapeValues.of(((ValueMember) member).value(op).as(ShapeType.class), out);
  }
}
