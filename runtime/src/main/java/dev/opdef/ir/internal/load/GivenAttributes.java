package dev.opdef.ir.internal.load;

import dev.opdef.dsl.trait.Replaces;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.upgrade.Advice;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fits the attributes that a file gives an op to the op's definition. */
public final class GivenAttributes {
  private GivenAttributes() {}

  /** Returns the error for an attribute that the op had only in an earlier version, or null. */
  public static @Nullable String whyOutdated(OpDefinition definition, String name) {
    if ((definition.has(Replaces.class) || definition.behavior().refusesAttribute(name))
        && definition.attributeIndex(name) < 0) {
      return Advice.on(List.of(definition), rule -> rule.attributes().contains(name))
          .map(advice -> "attribute '" + name + "' is " + advice)
          .orElse(null);
    }
    return null;
  }

  /** Returns a dictionary with each declared entry as {@link #withOwnEnum} gives it. */
  public static DictionaryAttribute withOwnEnums(DictionaryAttribute entries, OpDefinition op) {
    DictionaryAttribute own = entries;
    for (int i = 0; i < entries.size(); i++) {
      if (entries.valueAt(i) instanceof EnumAttribute given) {
        int index = op.attributeIndex(entries.nameAt(i));
        Attribute value = index < 0 ? given : withOwnEnum(given, op.attributes().get(index));
        own = value.equals(given) ? own : own.with(entries.nameAt(i), value);
      }
    }
    return own;
  }

  /**
   * An op may hold an enum of a dialect that has been superseded, as {@code math} does of {@code
   * arith}. The name then reads as the new dialect's enum, and the op needs the one it was built
   * on.
   */
  public static Attribute withOwnEnum(Attribute value, AttributeMember<?> member) {
    return (value instanceof EnumAttribute given
            && member.kind() instanceof EnumKind<?> kind
            && !kind.holds(given)
            && kind.form().dialect().equals(given.dialect())
            && kind.form().mnemonic().equals(given.mnemonic()))
        ? asCaseOf(kind, given)
        : value;
  }

  private static <J> Attribute asCaseOf(EnumKind<J> kind, EnumAttribute given) {
    return kind.ofSpelling(given.spelling()).map(kind::wrap).orElse(given);
  }
}
