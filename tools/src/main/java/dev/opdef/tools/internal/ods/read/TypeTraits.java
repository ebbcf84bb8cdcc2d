package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.AllElementCountsMatch;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllRanksMatch;
import dev.opdef.dsl.trait.AllShapesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Elementwise;
import dev.opdef.dsl.trait.RangedTypesMatchWith;
import dev.opdef.dsl.trait.ResultsBroadcastableShape;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsElementType;
import dev.opdef.dsl.trait.SameOperandsShape;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.rule.EachElementOf;
import dev.opdef.ir.rule.SameType;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.cpp.Predicates;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads the traits that relate the types of an op's members. */
record TypeTraits(Reading reading, OpMembers members) {
  /** The native traits and the ODS classes that look into shaped types. Both keep their names. */
  private static final List<Class<? extends Annotation>> OF_SHAPES =
      List.of(
          Elementwise.class,
          ResultsBroadcastableShape.class,
          SameOperandsShape.class,
          SameOperandsElementType.class,
          SameOperandsAndResultShape.class,
          SameOperandsAndResultRank.class,
          SameOperandsAndResultElementType.class,
          AllShapesMatch.class,
          AllRanksMatch.class,
          AllElementTypesMatch.class,
          AllElementCountsMatch.class);

  /** Returns such a trait, unless it would have to see a shape that only C++ knows. */
  Optional<Class<? extends Annotation>> ofShapes(Predicate<String> hasName) {
    return OF_SHAPES.stream()
        .filter(type -> hasName.test(type.getSimpleName()) && !members.hidesShape())
        .findFirst();
  }

  /** Returns what says a trait that is a predicate, or nothing if only C++ can. */
  List<Use> of(Def trait) {
    List<String> values = trait.strings("values");
    if (trait.is("AllTypesMatch")) {
      return equalTypes(trait, values);
    }
    if (trait.is("ShapedTypeMatchesElementCountAndTypes")) {
      return List.of(
          derived(
              RangedTypesMatchWith.class,
              trait,
              trait.string("shaped"),
              trait.string("elements"),
              JavaClass.of(EachElementOf.class)));
    }
    if (trait.is("TypesMatchWith")) {
      return derivation(trait);
    }
    return ofShapes(trait::is)
        .map(type -> Use.of(type, Literals.strings(values)))
        .or(() -> agreement(Predicates.of(trait)))
        .stream()
        .toList();
  }

  /** C++ compares variadic members place by place, so the types within one may differ. */
  private List<Use> equalTypes(Def trait, List<String> names) {
    if (!names.stream().allMatch(members::isVariadic)) {
      return List.of(Use.of(AllTypesMatch.class, Literals.strings(names)));
    }
    String source =
        members.all().stream().map(Member::name).filter(names::contains).findFirst().orElse("");
    return names.stream()
        .filter(name -> !name.equals(source))
        .map(
            name ->
                derived(TypesMatchWith.class, trait, source, name, JavaClass.of(SameType.class)))
        .toList();
  }

  private List<Use> derivation(Def trait) {
    Expression transformer = Expression.parse(trait.string("transformer"));
    String from = trait.string("lhs");
    String to = trait.string("rhs");
    if (trait
        .def("predicate")
        .filter(pred -> pred.string("predExpr").contains("std::equal_to<>()"))
        .isEmpty()) {
      return List.of();
    }
    if (transformer.equals(Expression.SELF)
        || (transformer.isCast() && transformer.argument(0).equals(Expression.SELF))) {
      return equalTypes(trait, List.of(from, to));
    }
    String summary = trait.string("summary");
    return reading
        .constraints()
        .helpers()
        .function(transformer, summary)
        .filter(
            function ->
                !members.hidesShape()
                    || transformer
                        .walk()
                        .noneMatch(
                            part ->
                                part.types().stream()
                                    .anyMatch(type -> type.endsWith("ShapedType"))))
        .map(function -> derived(TypesMatchWith.class, trait, from, to, function))
        .stream()
        .toList();
  }

  private static Use derived(
      Class<? extends Annotation> annotation,
      Def trait,
      String from,
      String to,
      JavaClass function) {
    return Use.of(annotation)
        .withString("summary", trait.string("summary"))
        .withString("from", from)
        .withString("to", to)
        .with("by", function.literal());
  }

  /**
   * Reads a predicate that, apart from what it asks first, equates two values' types or elements.
   */
  private Optional<Use> agreement(Expression test) {
    if (test.name().equals("&&") && !test.arguments().isEmpty()) {
      return agreement(test.argument(test.arguments().size() - 1));
    }
    if (!test.is("==", 2) || !test.argument(0).name().equals(test.argument(1).name())) {
      return Optional.empty();
    }
    List<String> names =
        test.arguments().stream()
            .filter(side -> side.arguments().size() == 1)
            .flatMap(side -> valueName(side.argument(0)).stream())
            .toList();
    Optional<Class<? extends Annotation>> trait =
        switch (test.argument(0).name()) {
          case "getType" -> Optional.of(AllTypesMatch.class);
          case "getElementTypeOrSelf" -> ofShapes("AllElementTypesMatch"::equals);
          default -> Optional.empty();
        };
    return trait
        .filter(type -> names.size() == 2)
        .map(type -> Use.of(type, Literals.strings(names)));
  }

  /** Returns the member that {@code $name} or {@code $_op.getOperand(1)} is, if that is certain. */
  private Optional<String> valueName(Expression value) {
    if (value.arguments().isEmpty()) {
      return members.all().stream()
          .map(Member::name)
          .filter(name -> value.name().equals("$" + name))
          .findFirst();
    }
    if (!value.is("getOperand", 2) && !value.is("getResult", 2)) {
      return Optional.empty();
    }
    List<Member> values =
        members.withRole(value.name().equals("getOperand") ? Operand.class : Result.class);
    long singles = values.stream().takeWhile(OpMembers::isSingle).count();
    return value
        .argument(1)
        .number()
        .filter(index -> index >= 0 && index < singles)
        .map(index -> values.get(index.intValue()).name());
  }
}
