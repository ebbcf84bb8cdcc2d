package dev.opdef.spirv.type;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.enums.Decoration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The decorations of a type or of a struct's member.
 *
 * @param entries the decorations, in order
 */
public record TypeDecorations(List<TypeDecorations.Entry> entries) {
  /** No decorations. */
  public static final TypeDecorations NONE = new TypeDecorations(List.of());

  /**
   * One decoration.
   *
   * @param decoration which it is
   * @param value its operand: unit if it has none, and an array if it has several
   */
  public record Entry(Decoration decoration, Attribute value) {}

  /** Copies the entries. */
  public TypeDecorations {
    entries = List.copyOf(entries);
  }

  /** Returns these and a decoration that has no operand. */
  public TypeDecorations with(Decoration decoration) {
    return with(decoration, UnitAttribute.UNIT);
  }

  /** Returns these and a decoration that has a number. */
  public TypeDecorations with(Decoration decoration, int number) {
    return with(decoration, IntegerAttribute.ofBits(IntegerType.I32, number));
  }

  /** Returns these and one more decoration. */
  public TypeDecorations with(Decoration decoration, Attribute value) {
    List<Entry> more = new ArrayList<>(entries);
    more.add(new Entry(decoration, value));
    return new TypeDecorations(more);
  }

  /** Returns whether a decoration is among these. */
  public boolean has(Decoration decoration) {
    return entries.stream().anyMatch(entry -> entry.decoration() == decoration);
  }

  /** Returns the number that a decoration has, such as an offset or a stride. */
  public OptionalInt number(Decoration decoration) {
    for (Entry entry : entries) {
      if (entry.decoration() == decoration && entry.value() instanceof IntegerAttribute number) {
        return OptionalInt.of((int) number.longValue());
      }
    }
    return OptionalInt.empty();
  }

  @Override
  public int hashCode() {
    return Hashes.ofList(entries);
  }
}
