package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.text.Verbatim;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.tools.internal.ods.constraint.Condition.Computed;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Translates the C++ that computes with types and integers into Java. Where the C++ would crash, as
 * on a failed cast, a guard of the Java fails instead.
 */
final class JavaCode {
  private static final JavaClass NUMBER = JavaClass.of(Long.class);
  private static final JavaClass TRUTH = JavaClass.of(Boolean.class);
  private static final JavaClass SHAPE = JavaClass.of(Shape.class);
  private static final JavaClass TYPE = JavaClass.of(Type.class);
  private static final JavaClass SHAPED = JavaClass.of(ShapedType.class);
  private static final JavaClass VECTOR = JavaClass.of(VectorType.class);
  private static final JavaClass INTEGER = JavaClass.of(IntegerType.class);

  /**
   * Java code that gives a type.
   *
   * @param guard what must hold of the variable {@code type} for it to run, or ""
   */
  record Guarded(String guard, String code) {}

  private record Term(JavaClass type, String code) {
    Term then(JavaClass result, String call) {
      return new Term(result, code + "." + call);
    }
  }

  private static final class Untranslatable extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final Draft draft;
  private final Dialect dialect;
  private final Set<String> guards = new LinkedHashSet<>();
  private final Map<Expression, Term> variables = new HashMap<>();
  private final Map<JavaClass, Entry> entries = new HashMap<>();

  /** A variable would hide a package of the same name. */
  private final JavaNames names;

  private JavaCode(Draft draft, Dialect dialect) {
    this.draft = draft;
    this.dialect = dialect;
    names = new JavaNames(List.of("type", "attribute", dialect.packageName()));
  }

  /** Translates a test of {@code $_self}, whose class is that of the first cast. */
  static Optional<Condition> predicate(Expression test, Draft draft, Dialect dialect) {
    JavaCode java = new JavaCode(draft, dialect);
    Optional<Expression> cast =
        test.walk()
            .filter(each -> each.isCast() && each.argument(0).equals(Expression.SELF))
            .findFirst();
    try {
      require(draft.allowsHelpers(dialect));
      JavaClass subject = cast.isPresent() ? java.classOf(cast.get()) : TYPE;
      String parameter = subject.simpleName().matches(".*Attr(ibute)?") ? "attribute" : "type";
      java.variables.put(Expression.SELF, new Term(subject, parameter));
      java.guards.add(java.code(test, TRUTH));
      return Optional.of(
          new Computed(nameOf(test), subject, parameter, String.join(" && ", java.guards)));
    } catch (Untranslatable e) {
      return Optional.empty();
    }
  }

  /** Translates an expression that gives a type, from {@code $_self} or from nothing. */
  static Optional<Guarded> type(Expression cpp, Draft draft, Dialect dialect) {
    JavaCode java = new JavaCode(draft, dialect);
    java.variables.put(Expression.SELF, new Term(TYPE, "type"));
    try {
      require(draft.allowsHelpers(dialect));
      String code = java.typeCode(cpp);
      return Optional.of(new Guarded(String.join(" && ", java.guards), code));
    } catch (Untranslatable e) {
      return Optional.empty();
    }
  }

  /** {@code getAddressSpace() > 3} gives {@code AddressSpaceAbove3}. */
  static String nameOf(Expression cpp) {
    Map<String, String> words =
        Map.of(
            ">",
            "Above",
            ">=",
            "AtLeast",
            "<",
            "Below",
            "<=",
            "AtMost",
            "!=",
            "Not",
            "is_contained",
            "Among");
    String all =
        cpp.walk()
            .map(
                each ->
                    words.getOrDefault(
                        each.name(), each.name().replaceFirst("^(get|is)(?=[A-Z])|::get$", "")))
            .filter(
                word -> word.matches("[\\w:]+") && !word.matches("(dyn_)?cast|ArrayRef|Context"))
            .collect(Collectors.joining(" "));
    return JavaNames.type(all.replaceAll("(?<=\\d) (?=\\d)", "x"), "OneOf");
  }

  /** Returns the parameter that a getter in C++ reads. */
  static Optional<Member> parameter(Entry owner, String getter, Draft draft) {
    return draft.parameters().declared(owner).stream()
        .flatMap(List::stream)
        .filter(member -> getter.equals("get" + JavaNames.type(member.name(), "")))
        .findFirst();
  }

  private Term term(Expression cpp) throws Untranslatable {
    Term known = variables.get(cpp);
    if (known != null) {
      return known;
    }
    if (cpp.number().isPresent()) {
      return new Term(NUMBER, Literals.number(cpp.number().get()));
    }
    if (cpp.numbers().isPresent()
        || (cpp.name().equals(Expression.BRACES) && !cpp.arguments().isEmpty())) {
      return new Term(SHAPE, SHAPE + ".of(" + numbers(cpp) + ")");
    }
    if (cpp.isCast()) {
      return narrowed(cpp, term(cpp.argument(0)), classOf(cpp));
    }
    if (cpp.name().endsWith("::get") || (cpp.name().equals("getType") && !cpp.types().isEmpty())) {
      return constructed(cpp);
    }
    require(!cpp.arguments().isEmpty());
    if (cpp.is("is_contained", 2)) {
      String values =
          cpp.argument(0).numbers().orElseThrow(Untranslatable::new).stream()
              .map(Literals::number)
              .collect(Collectors.joining(", "));
      return new Term(
          TRUTH,
          JavaClass.of(LongStream.class)
              + ".of("
              + values
              + ").anyMatch(each -> each == "
              + code(cpp.argument(1), NUMBER)
              + ")");
    }
    Term first = term(cpp.argument(0));
    if (cpp.arguments().size() == 1) {
      return getter(first, cpp);
    }
    return cpp.name().matches("[a-z].*") ? method(first, cpp) : operator(first, cpp);
  }

  private String numbers(Expression list) throws Untranslatable {
    if (!list.name().equals(Expression.BRACES)) {
      return numbers(list.argument(0));
    }
    List<String> codes = new ArrayList<>();
    for (Expression each : list.arguments()) {
      codes.add(code(each, NUMBER));
    }
    return String.join(", ", codes);
  }

  private Term operator(Term left, Expression cpp) throws Untranslatable {
    String mark = cpp.name();
    if (mark.equals(Expression.SUBSCRIPT) && left.type().equals(SHAPE)) {
      return dimension(left, cpp.argument(1));
    }
    require(cpp.arguments().size() == 2);
    Term right = term(cpp.argument(1));
    if (mark.equals("==") && left.type().equals(SHAPE) && right.type().equals(SHAPE)) {
      return left.then(TRUTH, "equals(" + right.code() + ")");
    }
    require(left.type().equals(NUMBER) && right.type().equals(NUMBER));
    String code = left.code() + " " + mark + " " + right.code();
    if (mark.matches("[=!<>]=|[<>]")) {
      return new Term(TRUTH, code);
    }
    require(
        mark.matches("[-+*]")
            || (mark.matches("[/%]")
                && cpp.argument(1).number().filter(divisor -> divisor != 0).isPresent()));
    return new Term(NUMBER, "(" + code + ")");
  }

  private Term getter(Term receiver, Expression cpp) throws Untranslatable {
    Entry owner = entries.get(receiver.type());
    if (owner != null) {
      return parameterOf(
          receiver, parameter(owner, cpp.name(), draft).orElseThrow(Untranslatable::new));
    }
    if (BuiltinClasses.isA(receiver.type(), ShapedType.class)
        && !cpp.name().equals("getElementTypeOrSelf")) {
      return ofShaped(receiver, cpp.name());
    }
    if (BuiltinClasses.isA(receiver.type(), IntegerAttribute.class)
        && cpp.name().matches("get(Int|SInt|UInt|Value)")) {
      guards.add(receiver.code() + ".fitsLong()");
      return receiver.then(NUMBER, "longValue()");
    }
    return switch (cpp.name()) {
      case "getElementTypeOrSelf" ->
          new Term(TYPE, SHAPED + ".elementTypeOrSelf(" + as(receiver, Type.class).code() + ")");
      case "getElementType" -> as(receiver, ComplexType.class).then(TYPE, "elementType()");
      case "getType" -> as(receiver, ElementsAttribute.class).then(SHAPED, "type()");
      case "getWidth" -> as(receiver, IntegerType.class).then(NUMBER, "width()");
      case "isSignedInteger" -> narrowed(cpp, receiver, INTEGER).then(TRUTH, "isSigned()");
      case "isUnsignedInteger" -> narrowed(cpp, receiver, INTEGER).then(TRUTH, "isUnsigned()");
      case "size" -> new Term(SHAPE, code(receiver, SHAPE)).then(NUMBER, "rank()");
      case "isPowerOf2" ->
          new Term(TRUTH, NUMBER + ".bitCount(" + code(receiver, NUMBER) + ") == 1");
      default -> throw new Untranslatable();
    };
  }

  private static Term parameterOf(Term receiver, Member parameter) throws Untranslatable {
    boolean isNumber = parameter.javaType().matches("int|long");
    require(isNumber || parameter.javaType().equals(TYPE.toString()));
    return receiver.then(isNumber ? NUMBER : TYPE, parameter.method() + "()");
  }

  private Term ofShaped(Term type, String getter) throws Untranslatable {
    return switch (getter) {
      case "getElementType" -> type.then(TYPE, "elementType()");
      case "getShape" -> shape(type);
      case "getRank" -> shape(type).then(NUMBER, "rank()");
      case "getNumElements" -> {
        guards.add(shape(type).code() + ".isStatic()");
        yield shape(type).then(NUMBER, "elementCount()");
      }
      case "isScalable" -> as(type, VectorType.class).then(TRUTH, "isScalable()");
      case "allDimsScalable" ->
          new Term(
              TRUTH,
              JavaClass.of(IntStream.class)
                  + ".range(0, "
                  + shape(type).code()
                  + ".rank()).allMatch("
                  + as(type, VectorType.class).code()
                  + "::isScalable)");
      default -> throw new Untranslatable();
    };
  }

  private Term shape(Term type) {
    if (!type.type().equals(VECTOR)) {
      guards.add(type.code() + ".shape().hasRank()");
    }
    return type.then(SHAPE, "shape()");
  }

  private Term dimension(Term shape, Expression index) throws Untranslatable {
    String position = code(index, NUMBER);
    if (index.number().filter(constant -> constant >= 0).isEmpty()) {
      guards.add(position + " >= 0");
    }
    guards.add(position + " < " + shape.code() + ".rank()");
    return shape.then(NUMBER, "dim(" + asInt(index) + ")");
  }

  private String asInt(Expression number) throws Untranslatable {
    return (number.number().filter(value -> value == value.intValue()).isPresent() ? "" : "(int) ")
        + code(number, NUMBER);
  }

  private Term method(Term receiver, Expression cpp) throws Untranslatable {
    if (cpp.is("getDimSize", 2)) {
      return dimension(shape(as(receiver, ShapedType.class)), cpp.argument(1));
    }
    require(
        cpp.is("clone", 2)
            || (cpp.is("cloneWith", 3)
                && Set.of(Expression.BRACES, "std::nullopt").contains(cpp.argument(1).name())
                && cpp.argument(1).arguments().isEmpty()));
    require(
        receiver.type().equals(VECTOR) || BuiltinClasses.isA(receiver.type(), TensorType.class));
    return receiver.then(
        receiver.type(),
        "withElementType(" + typeCode(cpp.argument(cpp.arguments().size() - 1)) + ")");
  }

  /** Translates {@code X::get(...)} and {@code builder.getType<X>(...)}. */
  private Term constructed(Expression cpp) throws Untranslatable {
    String className = BuiltinTypes.constructedClass(cpp);
    List<Expression> arguments = BuiltinTypes.withoutContext(cpp);
    Optional<Entry> entry = draft.value(className, dialect.namespace());
    if (entry.isPresent()) {
      return ofDialect(entry.get(), arguments);
    }
    if (className.equals("IntegerType") && arguments.size() == 1) {
      return new Term(INTEGER, INTEGER + ".signless(" + asInt(arguments.get(0)) + ")");
    }
    if (className.equals("VectorType") && arguments.size() == 2) {
      return new Term(
          VECTOR,
          VECTOR
              + ".of("
              + code(arguments.get(0), SHAPE)
              + ", "
              + typeCode(arguments.get(1))
              + ")");
    }
    throw new Untranslatable();
  }

  private Term ofDialect(Entry type, List<Expression> arguments) throws Untranslatable {
    Dialect home = type.home().orElseThrow(Untranslatable::new);
    String factory = JavaNames.method(type.mnemonic());
    require(type.isType() && type.mnemonic().matches("[a-z_.]+") && SourceVersion.isName(factory));
    Optional<List<Member>> parameters = draft.parameters().declared(type);
    String values =
        parameters.isPresent()
            ? parameterValues(parameters.get(), arguments)
            : JavaClass.of(Verbatim.class)
                + ".of("
                + Literals.string(documentedBody(type, arguments))
                + ")";
    return new Term(
        TYPE,
        new JavaClass(home.packageName(), home.javaName() + "Types")
            + "."
            + factory
            + "("
            + values
            + ")");
  }

  /** Only C++ can print such a type, but the records' own examples may show what it prints. */
  private String documentedBody(Entry type, List<Expression> arguments) throws Untranslatable {
    require(arguments.size() == 1);
    Expression argument = arguments.get(0);
    Optional<Entry> inner =
        draft
            .value(BuiltinTypes.constructedClass(argument), dialect.namespace())
            .filter(entry -> BuiltinTypes.withoutContext(argument).isEmpty());
    return Stream.of(
            BuiltinTypes.text(argument), inner.map(Entry::name), inner.map(Entry::mnemonic))
        .flatMap(Optional::stream)
        .map(text -> "<" + text + ">")
        .filter(body -> draft.inventory().isDocumented(type.name() + body))
        .findFirst()
        .orElseThrow(Untranslatable::new);
  }

  private String parameterValues(List<Member> parameters, List<Expression> arguments)
      throws Untranslatable {
    require(parameters.size() == arguments.size());
    List<String> codes = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String javaType = parameters.get(i).javaType();
      require(javaType.matches("int|long") || javaType.equals(TYPE.toString()));
      codes.add(
          javaType.matches("int|long") ? asInt(arguments.get(i)) : typeCode(arguments.get(i)));
    }
    return String.join(", ", codes);
  }

  private JavaClass classOf(Expression cast) throws Untranslatable {
    String name = cast.types().get(0);
    Optional<Entry> entry = draft.value(name, dialect.namespace());
    if (entry.isEmpty()) {
      return BuiltinClasses.find(name).map(JavaClass::of).orElseThrow(Untranslatable::new);
    }
    entries.put(entry.get().type(), entry.get());
    return draft.classOf(entry.get()).orElseThrow(Untranslatable::new);
  }

  /** Returns a term as an instance of a class, and remembers the variable for that expression. */
  private Term narrowed(Expression cpp, Term term, JavaClass type) throws Untranslatable {
    if (term.type().equals(type)
        || BuiltinClasses.of(type)
            .filter(general -> BuiltinClasses.isA(term.type(), general))
            .isPresent()) {
      return term;
    }
    require(
        term.type().equals(TYPE)
            ? !BuiltinClasses.isA(type, Attribute.class)
            : term.type().equals(SHAPED) && BuiltinClasses.isA(type, ShapedType.class));
    Term variable = new Term(type, names.claim(JavaNames.method(type.simpleName()), "Value"));
    guards.add(term.code() + " instanceof " + type + " " + variable.code());
    if (cpp.isCast()) {
      variables.put(cpp, variable);
    }
    return variable;
  }

  private String typeCode(Expression cpp) throws Untranslatable {
    Optional<String> constant = BuiltinTypes.text(cpp);
    if (constant.isPresent()) {
      return constant.get().matches("i(1|8|16|32|64)")
          ? INTEGER + "." + constant.get().toUpperCase(Locale.ROOT)
          : JavaClass.of(Text.class) + ".parseType(" + Literals.string(constant.get()) + ")";
    }
    return as(term(cpp), Type.class).code();
  }

  private String code(Expression cpp, JavaClass type) throws Untranslatable {
    return code(term(cpp), type);
  }

  private static String code(Term term, JavaClass type) throws Untranslatable {
    require(term.type().equals(type));
    return term.code();
  }

  private static Term as(Term term, Class<?> type) throws Untranslatable {
    require(BuiltinClasses.isA(term.type(), type));
    return term;
  }

  private static void require(boolean holds) throws Untranslatable {
    if (!holds) {
      throw new Untranslatable();
    }
  }
}
