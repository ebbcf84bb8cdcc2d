package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Decoration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The attribute that stands for each decoration: its name in snake case. */
public final class DecorationNames {
  /** Follows the name where the op declares an attribute of its own by that name. */
  public static final String SUFFIX = "_decoration";

  private static final Map<String, Decoration> BY_NAME =
      Arrays.stream(Decoration.values())
          .collect(Collectors.toUnmodifiableMap(DecorationNames::of, decoration -> decoration));

  private DecorationNames() {}

  /** Returns the name of a decoration's attribute. */
  public static String of(Decoration decoration) {
    return decoration.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the decoration that an attribute's name stands for. */
  public static Optional<Decoration> find(String name) {
    String plain =
        name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
    return Optional.ofNullable(BY_NAME.get(plain));
  }

  /** Returns the decorations among the attributes of a parameter, by their names. */
  public static DictionaryAttribute ofParameter(DictionaryAttribute attributes, Diagnostics out) {
    EnumKind<Decoration> kind = SpirvAttributes.decorationKind();
    Attribute one = attributes.get(Layout.DECORATION).orElse(null);
    Attribute several = attributes.get(Layout.DECORATIONS).orElse(DictionaryAttribute.EMPTY);
    if ((one != null && !kind.holds(one)) || !(several instanceof DictionaryAttribute dictionary)) {
      throw out.error("has a parameter whose decorations are malformed: " + attributes);
    }
    return one == null ? dictionary : dictionary.with(of(kind.unwrap(one)), UnitAttribute.UNIT);
  }

  /** Returns the attributes that are for a binary. One with a dialect's prefix is for the tools. */
  public static DictionaryAttribute among(DictionaryAttribute attributes) {
    DictionaryAttribute kept = attributes;
    for (int i = 0; i < attributes.size(); i++) {
      String name = attributes.nameAt(i);
      if (name.contains(".") || name.equals(Layout.SIGNED_CONSTANTS)) {
        kept = kept.without(name);
      }
    }
    return kept;
  }

  /** Returns the case that a decoration's operand stands for: by name, by number, or as itself. */
  public static <J> Optional<J> enumOperand(EnumKind<J> kind, Attribute operand) {
    if (operand instanceof StringAttribute name) {
      return kind.ofSpelling(name.value());
    } else if (isWord(operand)) {
      return kind.ofNumber(Integer.toUnsignedLong((int) ((IntegerAttribute) operand).longValue()));
    }
    return Optional.of(operand).filter(kind::holds).map(kind::unwrap);
  }

  /** Returns whether an operand is an integer that fits one word. */
  public static boolean isWord(Attribute operand) {
    return operand instanceof IntegerAttribute number
        && number.fitsLong()
        && number.longValue() >= Integer.MIN_VALUE
        && number.longValue() < 1L << Integer.SIZE;
  }
}
