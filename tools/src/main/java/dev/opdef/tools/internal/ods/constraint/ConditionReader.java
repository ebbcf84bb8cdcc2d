package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.dsl.constraint.IntegerOf;
import dev.opdef.dsl.constraint.Length;
import dev.opdef.dsl.constraint.Max;
import dev.opdef.dsl.constraint.MaxLength;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.dsl.constraint.MinLength;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.StaticShape;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.tools.internal.ods.constraint.Condition.Exactly;
import dev.opdef.tools.internal.ods.constraint.Condition.Inner;
import dev.opdef.tools.internal.ods.constraint.Condition.Measures;
import dev.opdef.tools.internal.ods.constraint.Condition.Standard;
import dev.opdef.tools.internal.ods.constraint.Condition.Step;
import dev.opdef.tools.internal.ods.constraint.Condition.Step.Builtin;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the C++ of a predicate as a condition on {@code $_self}. */
final class ConditionReader {
  private static final Map<String, String> INTEGER_PREFIXES =
      Map.of("isSignlessInteger", "i", "isSignedInteger", "si", "isUnsignedInteger", "ui");

  private static final Map<String, Class<? extends Annotation>> BOUNDS =
      Map.of(
          "getInt >=", Min.class,
          "getInt <=", Max.class,
          "size ==", Length.class,
          "size >=", MinLength.class,
          "size <=", MaxLength.class);

  private final Draft draft;
  private final Dialect dialect;

  ConditionReader(Draft draft, Dialect dialect) {
    this.draft = draft;
    this.dialect = dialect;
  }

  Condition read(Expression test) {
    if (test.name().equals("&&") || test.name().equals("||")) {
      List<Condition> operands = test.arguments().stream().map(this::read).toList();
      return test.name().equals("&&") ? Condition.allOf(operands) : Condition.anyOf(operands);
    }
    if (test.is("!", 1)) {
      Expression refused = test.argument(0);
      return refused.is("isNegative", 1) ? atLeast(0, refused) : Condition.not(read(refused));
    }
    // The subject alone asks whether it is there, which the member's Java type sees to.
    if (test.equals(Expression.SELF) || test.is("true", 0) || test.is("false", 0)) {
      return test.is("false", 0) ? Condition.never() : Condition.always();
    }
    return LibraryFunctions.expand(test)
        .map(this::read)
        .or(() -> call(test))
        .or(() -> comparison(test))
        .or(() -> JavaCode.predicate(test, draft, dialect).map(code -> orImplementors(code, test)))
        .orElse(Condition.unknown());
  }

  Condition instanceOf(String cppClass) {
    return Condition.anyOf(
        ClassConditions.of(cppClass, draft, dialect.namespace()), implementors(cppClass));
  }

  private Condition implementors(String cppInterface) {
    return Condition.anyOf(
        draft.implementors(cppInterface, dialect).stream()
            .<Condition>map(Condition.Is::new)
            .toList());
  }

  /** Only C++ knows what a dialect's type or attribute answers as an instance of an interface. */
  private Condition orImplementors(Condition ofBuiltin, Expression test) {
    List<Condition> others =
        test.walk()
            .filter(Expression::isCast)
            .map(cast -> implementors(cast.types().get(0)))
            .toList();
    return Condition.anyOf(
        ofBuiltin, Condition.allOf(Condition.anyOf(others), Condition.unknown()));
  }

  private Optional<Condition> call(Expression test) {
    if (test.is("isStrictlyPositive", 1)) {
      return Optional.of(atLeast(1, test));
    }
    Optional<Condition> ofReceiver =
        switch (test.arguments().size()) {
          case 1 -> unary(test);
          case 2 -> binary(test.name(), test.argument(1));
          default -> Optional.empty();
        };
    return ofReceiver.map(condition -> about(test.argument(0), condition));
  }

  private Optional<Condition> unary(Expression test) {
    return switch (test.name()) {
      case "isa", "isa_and_nonnull", "isa_and_present" ->
          Optional.of(Condition.anyOf(test.types().stream().map(this::instanceOf).toList()))
              .filter(any -> !test.types().isEmpty());
      case "isInteger" -> Optional.of(Condition.is(IntegerType.class));
      case "isSignlessInteger" -> Optional.of(new Standard(Use.of(SignlessInteger.class)));
      case "hasRank" -> Optional.of(new Standard(Use.of(Ranked.class)));
      case "hasStaticShape" -> Optional.of(new Standard(Use.of(StaticShape.class)));
      case "isOfADialect" -> Optional.of(ClassConditions.OF_A_DIALECT);
      case "hasTrait" ->
          Optional.of(
                  Condition.anyOf(
                      Condition.is(VectorType.class),
                      Condition.is(TensorType.class),
                      implementors("ValueSemantics")))
              .filter(
                  containers ->
                      test.types().stream().anyMatch(trait -> trait.endsWith("ValueSemantics")));
      default -> BuiltinClasses.floatType(test.name().replaceFirst("^is", "")).map(Exactly::new);
    };
  }

  private Optional<Condition> binary(String name, Expression argument) {
    if (name.equals("all_of") && argument.name().equals(Expression.LAMBDA)) {
      return Optional.of(new Inner(Builtin.EACH, read(argument.applyTo(Expression.SELF))));
    }
    if (name.equals("isInteger")) {
      return argument
          .number()
          .map(width -> new Standard(Use.of(IntegerOf.class, width.toString())));
    }
    return Optional.ofNullable(INTEGER_PREFIXES.get(name))
        .flatMap(prefix -> argument.number().map(width -> new Exactly(prefix + width)));
  }

  private Optional<Condition> comparison(Expression test) {
    if (test.arguments().size() != 2
        || test.argument(0).arguments().size() != 1
        || test.argument(1).number().isEmpty()) {
      return Optional.empty();
    }
    Expression receiver = test.argument(0).argument(0);
    long number = test.argument(1).number().orElseThrow();
    String question = test.argument(0).name() + " " + test.name();
    if (question.equals("getRank ==") || question.equals("getNumElements ==")) {
      return Optional.of(
              about(receiver, new Measures(question.startsWith("getRank"), List.of(number))))
          .filter(measured -> isBuiltin(receiver, ShapedType.class));
    }
    return Optional.ofNullable(BOUNDS.get(question))
        .filter(bound -> isBuiltin(receiver, Attribute.class))
        .map(bound -> about(receiver, new Standard(Use.of(bound, Literals.number(number)))));
  }

  private Condition atLeast(long bound, Expression test) {
    Expression value = test.argument(0);
    return value.is("getValue", 1) && isBuiltin(value.argument(0), IntegerAttribute.class)
        ? about(value.argument(0), new Standard(Use.of(Min.class, Literals.number(bound))))
        : Condition.unknown();
  }

  /**
   * Returns what {@code $_self} must be for something that is reached from it to meet a condition.
   */
  private Condition about(Expression target, Condition condition) {
    if (target.equals(Expression.SELF)) {
      return condition;
    }
    if (target.arguments().size() != 1) {
      return Condition.unknown();
    }
    Expression receiver = target.argument(0);
    if (target.isCast()) {
      // A cast of anything else would crash, so it is as good as a test.
      String cppClass = target.types().get(0);
      Condition instance = ClassConditions.of(cppClass, draft, dialect.namespace());
      return about(
          receiver,
          Condition.anyOf(
              instance.parts().contains(Condition.unknown())
                  ? instance
                  : Condition.allOf(instance, condition),
              Condition.allOf(implementors(cppClass), Condition.unknown())));
    }
    Condition shaped = Condition.is(ShapedType.class);
    Condition elements = Condition.allOf(shaped, new Inner(Builtin.ELEMENT, condition));
    if (target.name().equals("getElementTypeOrSelf")) {
      return about(
          receiver, Condition.anyOf(elements, Condition.allOf(Condition.not(shaped), condition)));
    }
    if (target.name().equals("getElementType") && isBuiltin(receiver, ShapedType.class)) {
      return about(receiver, elements);
    }
    return about(
        receiver,
        step(target)
            .<Condition>map(step -> new Inner(step, condition))
            .orElse(Condition.unknown()));
  }

  private Optional<Step> step(Expression getter) {
    Expression receiver = getter.argument(0);
    if (isBuiltin(receiver, TypeAttribute.class)
        ? getter.name().equals("getValue")
        : getter.name().equals("getType") && isBuiltin(receiver, Attribute.class)) {
      return Optional.of(Builtin.TYPE);
    }
    if (isBuiltin(receiver, ComplexType.class) && getter.name().equals("getElementType")) {
      return Optional.of(new Step.Accessor(JavaClass.of(ComplexType.class), "elementType"));
    }
    return Optional.of(receiver)
        .filter(Expression::isCast)
        .flatMap(cast -> draft.value(cast.types().get(0), dialect.namespace()))
        .flatMap(
            entry ->
                JavaCode.parameter(entry, getter.name(), draft)
                    .filter(member -> member.javaType().equals(JavaClass.of(Type.class).toString()))
                    .map(member -> new Step.Accessor(entry.type(), member.method())));
  }

  /** Returns whether C++ knows an expression to be of a builtin class. */
  private boolean isBuiltin(Expression value, Class<?> type) {
    if (value.is("getType", 1) && type == ShapedType.class) {
      return isBuiltin(value.argument(0), ElementsAttribute.class);
    }
    return value.isCast()
        && draft.value(value.types().get(0), dialect.namespace()).isEmpty()
        && BuiltinClasses.find(value.types().get(0)).filter(type::isAssignableFrom).isPresent();
  }
}
