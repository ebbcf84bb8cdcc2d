package dev.opdef.spirv.type;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Decoration;
import java.util.Comparator;
import java.util.OptionalInt;

/**
 * A member of a struct.
 *
 * @param name its name; empty if it has none
 * @param type its type
 * @param decorations its decorations, with the offset first
 */
public record StructMember(String name, Type type, TypeDecorations decorations) {
  /** Puts the offset first, where the text has it. */
  public StructMember {
    decorations =
        new TypeDecorations(
            decorations.entries().stream()
                .sorted(Comparator.comparing(entry -> entry.decoration() != Decoration.OFFSET))
                .toList());
  }

  /** Returns a member without a name or decorations. */
  public static StructMember of(Type type) {
    return new StructMember("", type, TypeDecorations.NONE);
  }

  /** Returns how many bytes of the struct come before the member. */
  public OptionalInt offset() {
    return decorations.number(Decoration.OFFSET);
  }
}
