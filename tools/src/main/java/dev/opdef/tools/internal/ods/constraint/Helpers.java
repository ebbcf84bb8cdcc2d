package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.ods.constraint.Condition.Computed;
import dev.opdef.tools.internal.ods.constraint.Condition.Step;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Declares, each once in a dialect, the classes that hold Java code in place of C++. */
public final class Helpers {
  private final Draft draft;
  private final Dialect dialect;
  private final Map<Object, JavaClass> declared = new HashMap<>();
  private final JavaNames names = new JavaNames(List.of("Rule"));

  Helpers(Draft draft, Dialect dialect) {
    this.draft = draft;
    this.dialect = dialect;
  }

  /** Returns the class that was declared for a key, or else declares one. */
  JavaClass once(Object key, String name, Function<JavaClass, Declaration> declare) {
    JavaClass type = declared.get(key);
    if (type == null) {
      String packageName = dialect.packageName() + ".constraint";
      if (declared.isEmpty()) {
        Doc doc =
            Doc.of(
                "The constraints of `"
                    + dialect.name()
                    + "`, and how its types follow from each other");
        draft.add(Declaration.ofPackage(dialect.origin(), packageName, doc, List.of()));
      }
      type = new JavaClass(packageName, names.claim(name, "Constraint"));
      declared.put(key, type);
      draft.add(declare.apply(type));
    }
    return type;
  }

  Declaration annotation(
      JavaClass type, String summary, List<Note> notes, List<Use> annotations, List<String> body) {
    return Declaration.of(
        dialect.origin(),
        type,
        new Doc("Accepts: " + summary, "", notes),
        annotations,
        "public @interface " + type.simpleName(),
        body);
  }

  /** Returns the constraint that runs some code. */
  JavaClass of(Computed computed) {
    String words = wordsOf(computed.name());
    return once(
        computed,
        computed.name(),
        type -> implemented(type, words, words, List.of(), "", computed));
  }

  /** Returns the constraint whose one element is a constraint on what an accessor returns. */
  JavaClass of(Step.Accessor accessor) {
    String name =
        accessor.owner().simpleName().replaceFirst("Type$", "")
            + JavaNames.type(accessor.method().replaceFirst("^elementType$", ""), "")
            + "Of";
    Computed test =
        new Computed(
            name, accessor.owner(), "type", "value.test(type." + accessor.method() + "())");
    List<String> element =
        List.of("/** A constraint annotation, or a class of types. */", "Class<?> value();", "");
    String words = wordsOf(name);
    return once(
        accessor,
        name,
        type ->
            implemented(
                type,
                words + " some types",
                words + " {value}",
                element,
                JavaClass.of(ValueConstraint.class) + " value",
                test));
  }

  private Declaration implemented(
      JavaClass type,
      String summary,
      String description,
      List<String> elements,
      String components,
      Computed computed) {
    List<String> body = new ArrayList<>(elements);
    body.add("/** The test. */");
    body.add(
        "record Rule("
            + components
            + ") implements "
            + JavaClass.generic(Predicate.class, computed.subject())
            + " {");
    method(
            "boolean test(" + computed.subject() + " " + computed.parameter() + ")",
            List.of("return " + computed.test() + ";"))
        .forEach(line -> body.add("  " + line));
    body.add("}");
    List<Use> annotations =
        List.of(
            Use.of(Constraint.class, Literals.string(description)),
            Use.of(ImplementedBy.class, type + ".Rule.class"));
    return annotation(type, summary, List.of(), annotations, body);
  }

  /** Returns the {@code UnaryOperator<Type>} that does what the C++ of a trait does. */
  public Optional<JavaClass> function(Expression transformer, String summary) {
    if (transformer.lastName().equals("getI1SameShape")) {
      return Optional.of(JavaClass.of(BoolOfSameShape.class));
    }
    Expression receiver = transformer.arguments().stream().findFirst().orElse(transformer);
    if (transformer.is("getElementType", 1)
        && receiver.isCast()
        && receiver.argument(0).equals(Expression.SELF)
        && draft.value(receiver.types().get(0), dialect.namespace()).isEmpty()
        && BuiltinClasses.find(receiver.types().get(0)).isPresent()) {
      return Optional.of(JavaClass.of(ElementTypeOf.class));
    }
    return JavaCode.type(transformer, draft, dialect)
        .map(
            java -> {
              List<String> statements =
                  java.guard().isEmpty()
                      ? List.of("return " + java.code() + ";")
                      : List.of(
                          "if (" + java.guard() + ") {",
                          "  return " + java.code() + ";",
                          "}",
                          "return type;");
              List<String> body =
                  method(
                      JavaClass.of(Type.class) + " apply(" + JavaClass.of(Type.class) + " type)",
                      statements);
              return record(
                  java,
                  JavaCode.nameOf(transformer) + "Of",
                  "Gives the type by which " + summary,
                  UnaryOperator.class,
                  body);
            });
  }

  /** Returns the {@code Supplier<Type>} that does what the C++ of a buildable type does. */
  Optional<JavaClass> supplier(Expression builder, String name, String summary) {
    return JavaCode.type(builder, draft, dialect)
        .filter(java -> builder.walk().noneMatch(Expression.SELF::equals) && java.guard().isEmpty())
        .map(
            java ->
                record(
                    java,
                    name + "Builder",
                    "Builds: " + summary,
                    Supplier.class,
                    method(
                        JavaClass.of(Type.class) + " get()",
                        List.of("return " + java.code() + ";"))));
  }

  private JavaClass record(
      JavaCode.Guarded java, String name, String summary, Class<?> implemented, List<String> body) {
    String supertype = JavaClass.generic(implemented, JavaClass.of(Type.class));
    return once(
        List.of(java, implemented),
        name,
        type ->
            Declaration.of(
                dialect.origin(),
                type,
                Doc.of(summary),
                List.of(),
                "public record " + type.simpleName() + "() implements " + supertype,
                body));
  }

  private static List<String> method(String signature, List<String> statements) {
    List<String> lines = new ArrayList<>(List.of("@Override", "public " + signature + " {"));
    statements.forEach(statement -> lines.add("  " + statement));
    lines.add("}");
    return lines;
  }

  /** {@code RankAbove0} gives {@code rank above 0}. */
  static String wordsOf(String name) {
    return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[a-z]{2})(?=\\d)", " ")
        .toLowerCase(Locale.ROOT);
  }
}
