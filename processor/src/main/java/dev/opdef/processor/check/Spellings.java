package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.KindModel.Plain;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives the text of each kind of type, attribute and parameter, as far as a format check needs it.
 */
final class Spellings {
  private static final Spelled INTEGER = Spelled.of(Tokens.NUMBER, "1", "-1", "0");
  private static final Spelled FLOAT = Spelled.of(Tokens.NUMBER, "1.0", "-1.0");
  private static final Spelled BOOLEAN =
      Spelled.of(Tokens.anyLiteral(List.of("true", "false")), "true", "false");
  private static final Spelled STRING = Spelled.of("\"", "\"text\"");
  private static final Spelled SYMBOL = Spelled.of("@", "@name");
  private static final Spelled REFERENCE =
      SYMBOL.then(Look.afterSpace(":\\s*:", "a nested symbol", "put something else between them"));
  private static final Spelled ARRAY = Spelled.of("\\[", "[1]");
  private static final Spelled NUMBERS =
      Spelled.of(Tokens.NUMBER, "1 : i32", "-1 : i32").or(BOOLEAN);
  private static final Spelled DENSE = Spelled.of(Tokens.NOTHING, "dense<1> : tensor<i32>");
  private static final Spelled SHAPE =
      new Spelled(
          Tokens.NUMBER + "|[?*]",
          Stream.of("4x", "?x", "*x")
              .map(
                  text ->
                      new Piece.Sample(
                          text,
                          List.of(
                              Look.afterSpace(
                                  "[\\d?]", "more of the shape", "put a literal between them"))))
              .toList());
  private static final Look TYPE_SUFFIX =
      Look.afterSpace(
          ":",
          "the attribute's own type",
          "give the attribute a narrower Java type, or use another literal");

  /** What each builtin class of attributes prints. */
  private static final Map<String, Spelled> BUILTIN_ATTRIBUTES =
      Map.ofEntries(
          Map.entry("IntegerAttribute", NUMBERS),
          Map.entry("FloatAttribute", Spelled.of(Tokens.NUMBER, "1.0 : f32", "-1.0 : f32")),
          Map.entry("StringAttribute", STRING.then(TYPE_SUFFIX)),
          Map.entry("SymbolRefAttribute", REFERENCE),
          Map.entry("ArrayAttribute", ARRAY),
          Map.entry("DictionaryAttribute", Spelled.of(Tokens.NOTHING, "{key = 1}")),
          Map.entry("DenseArrayAttribute", Spelled.of(Tokens.NOTHING, "array<i32: 1>")),
          Map.entry("DenseElementsAttribute", DENSE),
          Map.entry("ElementsAttribute", DENSE),
          Map.entry(
              "TypedAttribute",
              NUMBERS.or(DENSE).or(Spelled.of("#", "#dialect.attribute").then(TYPE_SUFFIX))),
          Map.entry(
              "AffineMapAttribute", Spelled.of(Tokens.NOTHING, "#map", "affine_map<() -> ()>")));

  /** The classes for which the parser does not take the start of just any attribute. */
  private static final Map<ClassName, String> OWN_STARTS =
      Map.of(
          Ir.SYMBOL_REF_ATTRIBUTE,
          "@",
          Ir.in("attribute", "ArrayAttribute"),
          "\\[",
          Ir.in("attribute", "StringAttribute"),
          "\"");

  private final Function<ClassName, WholeForm> wholeForms;
  private final Spelled typeKeywords;
  private final Spelled attributeKeywords;

  /** Takes a format, with any keyword of which a type or an attribute might start too. */
  Spellings(List<FormatElement> format, Function<ClassName, WholeForm> wholeForms) {
    this.wholeForms = wholeForms;
    Stream<FormatElement.Literal> literals =
        Stream.concat(
            FormatElement.all(format, FormatElement.Literal.class).stream(),
            FormatElement.all(format, FormatElement.Clause.class).stream()
                .map(FormatElement.Clause::keyword));
    Stream<String> cases =
        format.stream()
            .flatMap(element -> element.allMembers().stream())
            .flatMap(Spellings::casesOf);
    List<String> keywords =
        Stream.concat(literals.map(FormatElement.Literal::text), cases).distinct().toList();
    typeKeywords = matching(keywords, Tokens.TYPE_KEYWORD);
    attributeKeywords = matching(keywords, Tokens.ATTRIBUTE_KEYWORD);
  }

  private static Stream<String> casesOf(MemberModel member) {
    if (member instanceof AttributeModel attribute
        && attribute.property().isPresent()
        && !attribute.property().get().keyword().isEmpty()) {
      return Stream.of(attribute.property().get().keyword());
    }
    KindModel kind =
        member instanceof AttributeModel attribute
            ? attribute.kind()
            : member instanceof ParameterModel parameter ? parameter.kind() : Plain.UNIT;
    return kind instanceof KindModel.OfEnum ofEnum
        ? ofEnum.model().cases().stream().map(EnumModel.Case::spelling)
        : Stream.empty();
  }

  Spelled type(ClassName javaType, ConditionModel condition, boolean stripped) {
    if (stripped) {
      return orAlias(Spelled.of("[<!]", "<\u2026>"), javaType, "!");
    }
    return typesAllowedBy(condition)
        .orElseGet(() -> typesOfClass(javaType))
        .startingWith(Tokens.TYPE);
  }

  /** A trial of an op shows all else that is printed whole, but it shows no aliases. */
  private Spelled orAlias(Spelled body, ClassName javaType, String sigil) {
    return wholeForms.apply(javaType) == WholeForm.ALIAS ? orWhole(body, javaType, sigil) : body;
  }

  private Spelled typesOfClass(ClassName javaType) {
    return switch (javaType.packageName().equals(Ir.TYPE.packageName())
        ? javaType.simpleName()
        : "") {
      case "TensorType" -> Spelled.of(Tokens.TYPE, "tensor<4xf32>");
      case "VectorType" -> Spelled.of(Tokens.TYPE, "vector<4xf32>");
      case "MemRefType" -> Spelled.of(Tokens.TYPE, "memref<4xf32>");
      case "IndexType" -> Spelled.of(Tokens.TYPE, "index");
      case "IntegerType", "FloatType" -> builtinTypes();
      case "FunctionType" -> functionType();
      case "" -> Spelled.of(Tokens.TYPE, "!dialect.type");
      default -> builtinTypes().or(Spelled.of("!", "!dialect.type")).or(functionType());
    };
  }

  private Spelled builtinTypes() {
    return Spelled.of(Tokens.TYPE, "i32").or(typeKeywords);
  }

  /** Returns the types that a constraint lets pass, if it narrows them down. */
  private Optional<Spelled> typesAllowedBy(ConditionModel condition) {
    return narrowed(
        condition,
        leaf -> {
          if (leaf instanceof ConditionModel.Exactly exact) {
            return Optional.of(Spelled.of(Tokens.TYPE, exact.type()));
          } else if (leaf instanceof ConditionModel.TypeOf held) {
            return typesAllowedBy(held.type());
          }
          return testedClass(leaf).filter(type -> !type.equals(Ir.TYPE)).map(this::typesOfClass);
        });
  }

  private static Optional<ClassName> testedClass(ConditionModel condition) {
    if (condition instanceof ConditionModel.InstanceOf instance) {
      return Optional.of(instance.javaType());
    } else if (condition instanceof ConditionModel.Shaped shaped) {
      return Optional.of(shaped.javaType());
    }
    return condition instanceof ConditionModel.Satisfies test
            && !test.subject().equals(ClassName.OBJECT)
        ? Optional.of(test.subject())
        : Optional.empty();
  }

  /** Combines what is known of the simple conditions in a compound one. */
  private static Optional<Spelled> narrowed(
      ConditionModel condition, Function<ConditionModel, Optional<Spelled>> ofLeaf) {
    if (condition instanceof ConditionModel.AllOf all) {
      return all.parts().stream().flatMap(part -> narrowed(part, ofLeaf).stream()).findFirst();
    } else if (condition instanceof ConditionModel.AnyOf any) {
      List<Spelled> options =
          any.options().stream().flatMap(option -> narrowed(option, ofLeaf).stream()).toList();
      return options.size() < any.options().size()
          ? Optional.empty()
          : options.stream().reduce(Spelled::or);
    }
    return ofLeaf.apply(condition);
  }

  static Spelled functionType() {
    return Spelled.of("\\(", "(i32) -> i32", "(i32) -> !dialect.type");
  }

  private static Spelled matching(List<String> keywords, String pattern) {
    return Spelled.of(
        Tokens.NOTHING,
        keywords.stream()
            .filter(Pattern.compile(pattern).asMatchPredicate())
            .toArray(String[]::new));
  }

  Spelled attribute(AttributeModel attribute, boolean qualified) {
    Spelled plain = value(attribute.kind(), attribute.constraint().condition(), false);
    if (attribute.property().isEmpty()) {
      Spelled spelled = qualified ? qualified(attribute.kind(), plain) : plain;
      return attribute.kind() instanceof KindModel.OfAttribute own
          ? orAlias(spelled, own.javaType(), "#")
          : spelled;
    }
    Spelled present =
        attribute.kind() instanceof KindModel.OfEnum ofEnum
            ? enumProperty(ofEnum.model(), attribute.property().get().keyword())
            : plain;
    if (attribute.isUnit()) {
      return present.or(Spelled.literal("unit_absent"));
    }
    return attribute.optional() ? present.or(Spelled.literal("none")) : present;
  }

  private static Spelled enumProperty(EnumModel model, String keyword) {
    if (!keyword.isEmpty()) {
      return Spelled.of(Tokens.literal(keyword), keyword + "<\u2026>");
    }
    return bareFlags(model, enumeration(model, true));
  }

  private static Spelled bareFlags(EnumModel model, Spelled cases) {
    return model
        .separator()
        .map(
            mark ->
                cases.then(
                    Look.afterSpace(
                        Tokens.literal(mark.strip()),
                        "more flags",
                        "put something else after them")))
        .orElse(cases);
  }

  Spelled parameter(ParameterModel parameter, boolean qualified) {
    ConditionModel condition = parameter.constraint().condition();
    KindModel kind =
        parameter.isList() ? ((KindModel.ListOf) parameter.kind()).element() : parameter.kind();
    boolean asAttribute = parameter.style() == ParameterModel.Style.AS_ATTRIBUTE;
    if (kind instanceof KindModel.OfType type && !asAttribute) {
      return orWhole(
          type(type.javaType(), condition, type.declared() && !qualified), type.javaType(), "!");
    }
    Spelled plain = value(kind, condition, !asAttribute);
    Spelled spelled =
        qualified && (asAttribute || kind instanceof KindModel.OfAttribute)
            ? qualified(kind, plain)
            : plain;
    return kind instanceof KindModel.OfAttribute attribute
        ? orWhole(spelled, attribute.javaType(), "#")
        : spelled;
  }

  private Spelled orWhole(Spelled body, ClassName javaType, String sigil) {
    Spelled whole =
        switch (wholeForms.apply(javaType)) {
          case NEVER -> body;
          case NAMED -> Spelled.of(sigil, sigil + "dialect.name<\u2026>");
          case TYPED -> Spelled.of(sigil, sigil + "dialect.untyped<\u2026>").then(TYPE_SUFFIX);
          case ALIAS -> Spelled.of(sigil, sigil + "alias");
        };
    return body.or(whole).startingWith(body.start());
  }

  private Spelled qualified(KindModel kind, Spelled plain) {
    Spelled whole = plain;
    if (kind instanceof KindModel.OfEnum named && named.model().isNamed()) {
      whole = Spelled.of("#", "#dialect.attribute<\u2026>");
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      whole = attribute.declared() ? Spelled.of("#", "#dialect.attribute<\u2026>") : plain;
    } else if (kind == Plain.STRING || kind == Plain.SYMBOL_NAME) {
      whole = STRING.then(TYPE_SUFFIX);
    } else if (kind.isDenseArray()) {
      whole = Spelled.of(Tokens.NOTHING, "array<i32: 1>");
    } else if (kind instanceof KindModel.OfEnum || plain.equals(INTEGER) || plain.equals(FLOAT)) {
      whole = NUMBERS;
    }
    return whole.startingWith(Tokens.ATTRIBUTE);
  }

  private Spelled value(KindModel kind, ConditionModel condition, boolean ofParameter) {
    if (kind instanceof Plain plain) {
      return plain(plain);
    } else if (kind instanceof KindModel.TypedInteger integer) {
      return integer.type().equals("i1") ? BOOLEAN : INTEGER;
    } else if (kind instanceof KindModel.OfEnum ofEnum) {
      EnumModel model = ofEnum.model();
      Spelled cases = enumeration(model, ofParameter);
      boolean bare = !model.quoted() && (ofParameter || (model.isNamed() && !model.brackets()));
      return bare ? bareFlags(model, cases) : cases;
    } else if (kind instanceof KindModel.OfType type) {
      return type(type.javaType(), condition, false);
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      return attribute.declared()
          ? Spelled.of("[<#]", "<\u2026>")
          : anyOfClass(attribute.javaType(), condition);
    } else if (kind instanceof KindModel.Custom custom) {
      return custom(custom.startsWith());
    }
    return ARRAY;
  }

  private static Spelled plain(Plain kind) {
    return switch (kind) {
      case BOOLEAN -> BOOLEAN;
      case UNIT -> Spelled.literal("unit");
      case BYTE, SHORT, INT, LONG, BIG_INTEGER -> INTEGER;
      case FLOAT, DOUBLE -> FLOAT;
      case STRING -> STRING;
      case SYMBOL_NAME -> SYMBOL;
      case SYMBOL_USE -> REFERENCE;
      case BOOLEANS, BYTES, SHORTS, INTS, LONGS, FLOATS, DOUBLES -> ARRAY;
      case SHAPE -> SHAPE;
    };
  }

  private static Spelled enumeration(EnumModel model, boolean ofParameter) {
    boolean named = model.isNamed() && !ofParameter;
    if (named && model.brackets()) {
      return Spelled.of("[<#]", "<" + model.cases().get(0).spelling() + ">");
    }
    List<String> printed = model.cases().stream().map(EnumModel.Case::spelling).toList();
    List<String> read =
        Stream.concat(
                printed.stream(),
                model.cases().stream().flatMap(each -> each.formerSpellings().stream()))
            .filter(Tokens::isKeyword)
            .toList();
    Spelled cases =
        Spelled.of(
            (named ? "[\"#]|" : "\"|") + Tokens.anyLiteral(read),
            printed.stream()
                .map(text -> Tokens.isKeyword(text) ? text : '"' + text + '"')
                .toArray(String[]::new));
    return model.separator().isPresent() ? cases.or(Spelled.of("\"", "\"flags\"")) : cases;
  }

  private Spelled custom(List<String> startsWith) {
    if (startsWith.isEmpty()) {
      return Spelled.UNKNOWN.startingWith(Tokens.ATTRIBUTE);
    }
    return new Spelled(
        Tokens.anyLiteral(startsWith),
        startsWith.stream().map(token -> new Piece.Sample(token + "\u2026", List.of())).toList());
  }

  private Spelled anyOfClass(ClassName javaType, ConditionModel condition) {
    String start = OWN_STARTS.getOrDefault(javaType, Tokens.ATTRIBUTE);
    return ofClass(javaType)
        .or(() -> allowedBy(condition))
        .orElseGet(this::anyAttribute)
        .startingWith(start);
  }

  private Optional<Spelled> ofClass(ClassName javaType) {
    if (!javaType.packageName().equals(Ir.ATTRIBUTE.packageName())) {
      return Optional.of(Spelled.of("#", "#dialect.attribute"));
    }
    return javaType.simpleName().equals("TypeAttribute")
        ? Optional.of(type(Ir.TYPE, ConditionModel.anything(), false))
        : Optional.ofNullable(BUILTIN_ATTRIBUTES.get(javaType.simpleName()));
  }

  /** Returns the attributes that a constraint lets pass, if it narrows them down. */
  private Optional<Spelled> allowedBy(ConditionModel condition) {
    // Whatever has a type prints it, so no colon after it can be taken for that.
    return narrowed(
        condition,
        leaf ->
            leaf instanceof ConditionModel.TypeOf
                ? Optional.of(NUMBERS.or(DENSE))
                : testedClass(leaf).flatMap(this::ofClass));
  }

  private Spelled anyAttribute() {
    return new TreeMap<>(BUILTIN_ATTRIBUTES)
        .values().stream()
            .reduce(NUMBERS, Spelled::or)
            .or(Spelled.of("#", "#dialect.attribute"))
            .or(type(Ir.TYPE, ConditionModel.anything(), false))
            .or(attributeKeywords);
  }
}
