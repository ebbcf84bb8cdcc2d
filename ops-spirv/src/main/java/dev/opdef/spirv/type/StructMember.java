package dev.opdef.spirv.type;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Decoration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A member of a struct.
 *
 * @param names its name, if it has one; a binary may give it several
 * @param type its type
 * @param decorations its decorations, with the offset first
 */
public record StructMember(List<String> names, Type type, TypeDecorations decorations) {
  /** Puts the offset first, where the text has it. */
  public StructMember {
    names = List.copyOf(names);
    decorations =
        new TypeDecorations(
            decorations.entries().stream()
                .sorted(Comparator.comparing(entry -> entry.decoration() != Decoration.OFFSET))
                .toList());
  }

  /** Returns a member without a name or decorations. */
  public static StructMember of(Type type) {
    return new StructMember(List.of(), type, TypeDecorations.NONE);
  }

  /** Returns a member with a name and an offset. */
  public static StructMember of(String name, Type type, int offset) {
    return new StructMember(
        List.of(name), type, TypeDecorations.NONE.with(Decoration.OFFSET, offset));
  }

  /** Returns the first name. */
  public Optional<String> name() {
    return names.stream().findFirst();
  }

  /** Returns how many bytes of the struct come before the member. */
  public OptionalInt offset() {
    return decorations.number(Decoration.OFFSET);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(names, type, decorations);
  }
}
