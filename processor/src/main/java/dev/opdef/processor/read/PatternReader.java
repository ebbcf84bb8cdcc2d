package dev.opdef.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.UsedOnce;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.ir.internal.number.NumberLiterals;
import dev.opdef.processor.check.LawRules;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.PatternModel;
import dev.opdef.processor.model.PatternModel.Binding;
import dev.opdef.processor.model.PatternModel.DialectBuilder;
import dev.opdef.processor.model.PatternModel.Given;
import dev.opdef.processor.model.PatternModel.Input;
import dev.opdef.processor.model.PatternModel.OperandPath;
import dev.opdef.processor.model.PatternModel.Pick;
import dev.opdef.processor.model.PatternModel.Requirement;
import dev.opdef.processor.model.PatternModel.Test;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.read.OpShapes.OpShape;
import dev.opdef.processor.read.PathReader.Followed;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the parameters and the {@code @When}s of one rule as its pattern. */
final class PatternReader {
  private static final ClassName REWRITER = Ir.in("rewrite", "Rewriter");

  /** What a parameter's type asks of each value. */
  private record Wanted(Test test, Optional<TypeElement> tested) {}

  private final Mirrors mirrors;
  private final OpShapes shapes;
  private final Function<String, Optional<ClassName>> comingBuilders;
  private final PathReader paths;

  /**
   * Prepares to read one method.
   *
   * @param comingBuilders gives, by its simple name, a builder that this round will write
   */
  PatternReader(
      Mirrors mirrors,
      OpShapes shapes,
      Function<String, Optional<ClassName>> comingBuilders,
      OpShape root) {
    this.mirrors = mirrors;
    this.shapes = shapes;
    this.comingBuilders = comingBuilders;
    paths = new PathReader(root);
  }

  /** Reads a method, whose first parameter is the op if it is static. */
  PatternModel read(ExecutableElement method) throws BadRewrite {
    List<? extends VariableElement> parameters = method.getParameters();
    Map<VariableElement, Input> inputs = new HashMap<>();
    List<VariableElement> bound = new ArrayList<>();
    for (VariableElement parameter : parameters) {
      if (method.getModifiers().contains(Modifier.STATIC) && inputs.isEmpty()) {
        inputs.put(parameter, Given.ROOT);
      } else if (Applied.find(parameter, From.class).isPresent()) {
        bound.add(parameter);
      } else {
        inputs.put(parameter, given(parameter));
      }
    }
    bound.sort(Comparator.comparingInt(PatternReader::depthOf));
    List<Binding> bindings = new ArrayList<>();
    for (VariableElement parameter : bound) {
      bindings.add(binding(parameter));
      inputs.put(parameter, bindings.get(bindings.size() - 1));
    }
    // Nothing hangs on a constant, and reading one costs the most.
    bindings.sort(Comparator.comparing(binding -> binding.test().compareTo(Test.VALUE) > 0));
    List<Requirement> requirements = new ArrayList<>();
    for (Applied when : Applied.on(method)) {
      if (when.is(When.class)) {
        requirements.add(requirement(when));
      }
    }
    return new PatternModel(
        List.copyOf(bindings),
        List.copyOf(requirements),
        parameters.stream().map(inputs::get).toList());
  }

  private static int depthOf(VariableElement parameter) {
    return Applied.find(parameter, From.class).orElseThrow().strings("value").stream()
        .mapToInt(PathReader::depthOf)
        .max()
        .orElse(0);
  }

  private Input given(VariableElement parameter) throws BadRewrite {
    TypeMirror type = parameter.asType();
    Place place = Place.of(parameter);
    if (Applied.find(parameter, UsedOnce.class).isPresent()) {
      throw new BadRewrite(place, "@UsedOnce needs a @From that says which value");
    } else if (Mirrors.is(type, Ir.BUILDER)) {
      return Given.BUILDER;
    } else if (Mirrors.is(type, REWRITER)) {
      return Given.REWRITER;
    } else if (type.getKind() == TypeKind.ERROR) {
      String name = ((DeclaredType) type).asElement().getSimpleName().toString();
      return new DialectBuilder(
          comingBuilders
              .apply(name.substring(name.lastIndexOf('.') + 1))
              .orElseThrow(() -> new MissingTypeException(name)));
    }
    TypeElement builder = Mirrors.classOf(type).filter(PatternReader::wrapsBuilder).orElse(null);
    if (builder == null) {
      throw new BadRewrite(
          place,
          "'"
              + parameter.getSimpleName()
              + "' needs a @From, unless it is a dialect's builder, a Builder or a Rewriter");
    }
    // A class file of an earlier build may stand for the one that is coming.
    return new DialectBuilder(mirrors.publicName(builder, place));
  }

  private static boolean wrapsBuilder(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .anyMatch(
            constructor ->
                constructor.getModifiers().contains(Modifier.PUBLIC)
                    && constructor.getParameters().size() == 1
                    && Mirrors.is(constructor.getParameters().get(0).asType(), Ir.BUILDER));
  }

  private Binding binding(VariableElement parameter) throws BadRewrite {
    Applied from = Applied.find(parameter, From.class).orElseThrow();
    Place place = Place.of(parameter);
    List<Followed> followed = new ArrayList<>();
    for (AnnotationValue each : from.list("value")) {
      followed.add(paths.follow(from.as(each, String.class), from.place(each)));
    }
    List<OperandPath> all = followed.stream().map(Followed::path).toList();
    if (all.isEmpty() || all.stream().distinct().count() < all.size()) {
      throw new BadRewrite(from.place(), "@From needs a path, or several that differ");
    }
    TypeMirror type = Mirrors.resolved(parameter.asType(), parameter);
    Optional<TypeMirror> element = elementOf(type, all, place);
    Wanted wanted = wanted(element.orElse(type), place);
    for (Followed each : followed) {
      requirePossible(wanted, each.member(), place);
      if (wanted.test().givesOp()
          && element.isEmpty()
          && !paths.bind(each.path(), shapeOf(wanted))) {
        throw new BadRewrite(
            place, "another parameter already binds the op at '" + each.path().text() + "'");
      }
    }
    return new Binding(
        parameter.getSimpleName().toString(),
        TypeName.get(type).box(),
        all,
        wanted.test(),
        wanted.tested().map(tested -> mirrors.publicName(tested, place)),
        element.isPresent(),
        Applied.find(parameter, UsedOnce.class).isPresent(),
        result(from, wanted, element.isPresent()));
  }

  private OpShape shapeOf(Wanted op) {
    return shapes.of(op.tested().orElseThrow());
  }

  /** Returns what an {@code Optional} or a {@code List} holds, once it has proved to suit. */
  private static Optional<TypeMirror> elementOf(TypeMirror type, List<OperandPath> all, Place place)
      throws BadRewrite {
    Optional<TypeMirror> optional = Mirrors.argumentOf(type, Optional.class);
    Optional<TypeMirror> list = Mirrors.argumentOf(type, List.class);
    for (OperandPath path : all) {
      if (path.pick() == Pick.ALL && (list.isEmpty() || all.size() > 1)) {
        throw new BadRewrite(
            place,
            String.format(
                "'%1$s' is variadic: take it alone as a List, or one value as \"%1$s[0]\" or \"%1$s[*]\"",
                path.text()));
      } else if (list.isPresent() && path.pick() != Pick.ALL) {
        throw new BadRewrite(place, "'" + path.text() + "' is one value, and not a List");
      } else if (optional.isPresent() && (path.pick() != Pick.OPTIONAL || all.size() > 1)) {
        throw new BadRewrite(
            place, "an Optional takes one optional operand, unlike '" + path.text() + "'");
      }
    }
    return optional.or(() -> list);
  }

  private Wanted wanted(TypeMirror type, Place place) throws BadRewrite {
    TypeName name = TypeName.get(type).box();
    Test number =
        Map.of(
                TypeName.LONG.box(), Test.INTEGER,
                TypeName.DOUBLE.box(), Test.REAL,
                TypeName.BOOLEAN.box(), Test.TRUTH,
                ArrayTypeName.of(TypeName.LONG), Test.INTEGERS)
            .get(name);
    Optional<TypeElement> declared = Mirrors.classOf(type);
    if (number != null) {
      return new Wanted(number, Optional.empty());
    } else if (Mirrors.is(type, Ir.VALUE)) {
      Optional<TypeElement> kind = Mirrors.firstArgument(type).flatMap(Mirrors::classOf);
      return new Wanted(Test.VALUE, kind.or(() -> Optional.of(mirrors.element(Ir.TYPE))));
    } else if (mirrors.extendsClass(type, Ir.OPERATION)) {
      return new Wanted(shapes.of(declared.orElseThrow()).isOp() ? Test.OP : Test.HEIR, declared);
    } else if (mirrors.extendsClass(type, Ir.ATTRIBUTE)) {
      return new Wanted(Test.ATTRIBUTE, declared);
    } else if (mirrors.extendsClass(type, Ir.DATUM)) {
      return new Wanted(Test.DATUM, declared);
    }
    throw new BadRewrite(
        place,
        "@From gives an op, a Value, or a constant as a Datum, an Attribute, long, double, boolean"
            + " or long[], and not "
            + Mirrors.shown(TypeName.get(type)));
  }

  /** Refuses what the classes of the types rule out. */
  private void requirePossible(Wanted wanted, ValueModel operand, Place place) throws BadRewrite {
    ClassName has = operand.typeClass();
    boolean isFloat = has.equals(Ir.in("type", "FloatType"));
    boolean isInteger =
        has.equals(Ir.in("type", "IntegerType")) || has.equals(Ir.in("type", "IndexType"));
    boolean possible =
        switch (wanted.test()) {
          case OP ->
              shapeOf(wanted).results().stream()
                  .anyMatch(result -> mirrors.mayOverlap(result.typeClass(), has));
          case VALUE -> mirrors.mayOverlap(ClassName.get(wanted.tested().orElseThrow()), has);
          case REAL -> !isInteger;
          case INTEGER, TRUTH, INTEGERS -> !isFloat;
          case HEIR, ATTRIBUTE, DATUM -> true;
        };
    if (!possible) {
      String what =
          wanted.tested().map(type -> type.getSimpleName().toString()).orElse("such a constant");
      throw new BadRewrite(
          place,
          String.format(
              "'%s' has a %s, which is never %s%s",
              operand.name(),
              has.simpleName(),
              wanted.test() == Test.OP ? "the result of " : "",
              what));
    }
  }

  private Optional<String> result(Applied from, Wanted wanted, boolean isCollection)
      throws BadRewrite {
    String name = from.string("result");
    Place place = from.place("result");
    if (name.isEmpty()) {
      return Optional.empty();
    } else if (!wanted.test().givesOp() || isCollection) {
      throw new BadRewrite(place, "'result' is for a parameter that takes one op");
    }
    OpShape op = shapeOf(wanted);
    ValueModel result = PathReader.named(name, op.results(), "result", op, place);
    if (result.mayBeAbsent()) {
      throw new BadRewrite(
          place, "'" + name + "' is no single result; compare it in the rule's body");
    }
    return Optional.of(result.accessor().method());
  }

  private Requirement requirement(Applied when) throws BadRewrite {
    OperandPath path = paths.follow(when.string("at"), when.place("at")).path();
    if (path.pick() == Pick.ALL) {
      throw new BadRewrite(when.place("at"), "'" + path.text() + "' is variadic; add an index");
    }
    List<String> literals = when.strings("is");
    for (String literal : literals.isEmpty() ? List.of("") : literals) {
      if (!NumberLiterals.isValid(literal)) {
        throw new BadRewrite(when.place("is"), LawRules.notALiteral(literal));
      }
    }
    return new Requirement(path, literals);
  }
}
