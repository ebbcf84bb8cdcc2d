package dev.opdef.processor.markdown;

import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Spells members in the notation of the reference, with a placeholder for each value. */
final class Spellings {
  private Spellings() {}

  static String optional(String text) {
    return text.isEmpty() ? "" : "[" + text + "]?";
  }

  static String repeated(String text) {
    return text + ", ...";
  }

  static String choice(List<String> options) {
    return options.size() == 1
        ? options.get(0)
        : options.stream().collect(Collectors.joining(" | ", "(", ")"));
  }

  static String placeholder(MemberModel member) {
    return Names.constant(member.name());
  }

  /** Returns members with commas between them, of which those that may be absent are marked. */
  static <M extends MemberModel> String inARow(List<M> members, Function<M, String> spelling) {
    StringBuilder text = new StringBuilder();
    // Before the first member that must be there, a comma goes with what it follows.
    long first = members.stream().takeWhile(Spellings::isOptional).count();
    long leading = first == members.size() ? 0 : first;
    for (int i = 0; i < members.size(); i++) {
      M member = members.get(i);
      String item = (i > leading ? ", " : "") + spelling.apply(member) + (i < leading ? "," : "");
      text.append(isOptional(member) ? " " + optional(item) : (i == leading ? " " : "") + item);
    }
    return text.toString().strip();
  }

  private static boolean isOptional(MemberModel member) {
    if (member instanceof ParameterModel parameter) {
      return parameter.optional() || parameter.defaultValue().isPresent();
    }
    return member instanceof ValueModel value
        ? value.arity() == Arity.OPTIONAL
        : member instanceof AttributeModel && member.mayBeAbsent();
  }

  /** Returns a member that is there, as a format spells it. */
  static String of(MemberModel member) {
    if (member instanceof ValueModel value) {
      return asOftenAs(value, "%" + value.name());
    } else if (member instanceof RegionModel region) {
      String one = "{ " + placeholder(region) + " }";
      return region.variadic() ? repeated(one) : one;
    } else if (member instanceof SuccessorModel successor) {
      String one = "^" + successor.name();
      return successor.variadic() ? repeated(one) : one;
    } else if (member instanceof ParameterModel parameter) {
      return parameter.style() == ParameterModel.Style.AS_ATTRIBUTE
          ? inFormat(parameter.kind(), parameter)
          : asParameter(parameter.kind(), parameter);
    }
    AttributeModel attribute = (AttributeModel) member;
    if (attribute.property().isPresent() && attribute.kind() instanceof KindModel.OfEnum) {
      String keyword = attribute.property().get().keyword();
      return keyword.isEmpty() ? placeholder(member) : keyword + "<" + placeholder(member) + ">";
    }
    return inFormat(attribute.kind(), attribute);
  }

  static String typeOf(ValueModel value) {
    return asOftenAs(value, placeholder(value) + "_TYPE");
  }

  private static String asOftenAs(ValueModel value, String one) {
    if (value.isGrouped()) {
      return repeated("(" + repeated(one) + ")");
    }
    return value.arity() == Arity.VARIADIC ? repeated(one) : one;
  }

  private static String inFormat(KindModel kind, MemberModel member) {
    String name = placeholder(member);
    if (kind.listElement().isPresent()) {
      KindModel element = kind.listElement().get();
      boolean isPlain =
          kind.isDenseArray() || element.listElement().isPresent() || isNumber(element);
      return "[" + repeated(isPlain ? inFormat(element, member) : stored(element, member)) + "]";
    } else if (kind instanceof KindModel.OfEnum cases) {
      return cases.model().isNamed() && cases.model().brackets() ? "<" + name + ">" : name;
    } else if (kind instanceof KindModel.Custom custom && !custom.written().isEmpty()) {
      return choice(custom.written());
    } else if (kind instanceof KindModel.Plain plain) {
      return switch (plain) {
        case UNIT -> "unit";
        case STRING -> "\"" + name + "\"";
        case SYMBOL_NAME, SYMBOL_USE -> "@" + member.name();
        case SHAPE -> name + "x";
        default -> name;
      };
    }
    return name;
  }

  private static boolean isNumber(KindModel kind) {
    return kind instanceof KindModel.TypedInteger
        || (kind instanceof KindModel.Plain plain && plain.scalarType().isPresent());
  }

  private static String asParameter(KindModel kind, MemberModel member) {
    if (kind instanceof KindModel.ListOf list) {
      return repeated(asParameter(list.element(), member));
    }
    return kind instanceof KindModel.OfEnum ? placeholder(member) : inFormat(kind, member);
  }

  /** Returns a parameter as an entry of a {@code struct}. */
  static String inStruct(ParameterModel parameter) {
    boolean brackets = parameter.isList() && parameter.style() != ParameterModel.Style.BARE_LIST;
    return parameter.name() + " = " + (brackets ? "[" + of(parameter) + "]" : of(parameter));
  }

  /** Returns an attribute as an entry of a dictionary. */
  static String inDictionary(AttributeModel attribute, boolean bareCases) {
    if (attribute.isUnit()) {
      return attribute.name();
    }
    boolean bare = bareCases && attribute.kind() instanceof KindModel.OfEnum;
    return attribute.name() + " = " + (bare ? placeholder(attribute) : stored(attribute));
  }

  /** Returns an attribute's value in full, as the generic form has it. */
  static String stored(AttributeModel attribute) {
    if (attribute.property().isEmpty()) {
      return stored(attribute.kind(), attribute);
    }
    String value =
        attribute.kind() instanceof KindModel.OfEnum cases && attribute.property().get().numbered()
            ? numbered(cases.model(), attribute)
            : stored(attribute.kind(), attribute);
    return attribute.optional() ? "[" + value + "]" : value;
  }

  private static String stored(KindModel kind, MemberModel member) {
    String name = placeholder(member);
    if (kind instanceof KindModel.ListOf list) {
      return "[" + repeated(stored(list.element(), member)) + "]";
    } else if (kind instanceof KindModel.TypedInteger integer) {
      return name + " : " + integer.type();
    } else if (kind instanceof KindModel.OfEnum cases) {
      return stored(cases.model(), member);
    } else if (!(kind instanceof KindModel.Plain plain) || plain == KindModel.Plain.BOOLEAN) {
      return name;
    } else if (plain.element().isPresent()) {
      return "array<"
          + plain.element().get().scalarType().orElseThrow()
          + ": "
          + repeated(name)
          + ">";
    } else if (plain == KindModel.Plain.SYMBOL_NAME) {
      return "\"" + name + "\"";
    } else {
      return plain.scalarType().map(type -> name + " : " + type).orElse(inFormat(kind, member));
    }
  }

  private static String stored(EnumModel model, MemberModel member) {
    return model.isNamed() ? named(model, placeholder(member)) : numbered(model, member);
  }

  /** Returns the attribute of a named enum that holds {@code value}. */
  static String named(EnumModel model, String value) {
    return model.brackets()
        ? model.name() + "<" + value + ">"
        : "#" + model.dialect().prefix() + "<" + model.mnemonic() + " " + value + ">";
  }

  private static String numbered(EnumModel model, MemberModel member) {
    return placeholder(member) + "_NUMBER : i" + model.width();
  }
}
