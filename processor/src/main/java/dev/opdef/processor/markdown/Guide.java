package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.emit.FactoryEmitter;
import dev.opdef.processor.emit.SetterEmitter;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Says once what holds for all entries of a dialect: their notation, and their Java. */
final class Guide {
  private static final String NOTATION =
      """
      `[x]?` may be left out, `(a | b)` is one of the two, and `x, ...` is any number of `x` with \
      commas between them. `%x`, `@x` and `^x` are a value, a symbol and a block, by any name. A \
      word in capitals stands for the value of the member of that name, and `X_TYPE` for the type \
      of `%x`. All else is typed as it stands, on any lines. The entries of a dictionary may come in \
      any order, and `{...}` takes any other attributes, as does each dictionary.""";

  private static final String BUILDING =
      """
      A `%1$s` has a method for each op, which adds it where its `Builder` stands, checks it and \
      returns it. Result types are inferred unless the method asks for them. Options are chained in \
      a lambda, `o -> o.a(1).b(2)`. The lambda of a region gets the builder of its block, which has \
      the block's arguments: `body.argument(0)`, or `body.argument(0, TensorType.class)` for a \
      `Value<TensorType>`. An op's `toString()` is its text. Setters are static methods of `%2$s`, \
      which take the op and the value.""";

  private static final String CHECKING =
      """
      `op.verify()` returns the errors of an op and of all inside it, and throws nothing. The values \
      of constants are in `dev.opdef.ir.attribute`: `IntegerAttribute.of(IntegerType.I32, 1)`, \
      `FloatAttribute.of(FloatType.F32, 0.5)`, and for a tensor or vector of those, \
      `DenseElementsAttribute.of(type, List.of(a, b))` or `DenseElementsAttribute.splat(type, a)`.""";

  private static final String PROGRAM =
      """
      import dev.opdef.ir.Builder;
      import dev.opdef.ir.type.*;
      import %1$s;
      import java.util.List;

      class Start {
        public static void main(String[] arguments) {
          // Inside other IR: Builder.atEndOf(block), Builder.before(op), or that of a region.
          %2$s ops = new %2$s(Builder.detached());
          Type vector = VectorType.of(IntegerType.I32, 4);
          Type tensor = TensorType.of(FloatType.F32, 2, 3);
          System.out.println(FunctionType.of(List.of(vector), List.of(tensor)));
        }
      }""";

  private Guide() {}

  /**
   * Returns the guide to a unit.
   *
   * @param introduction what its authors say, which may have a better program than the usual one
   */
  static List<Part> of(Unit unit, List<Part> introduction) {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part.Label("Reading a syntax"));
    parts.add(new Part.Paragraph(Span.withCode(NOTATION)));
    parts.add(new Part.Label("In Java"));
    if (!unit.ops().isEmpty()) {
      ClassName ops = unit.apiClass("Ops");
      String text = BUILDING.formatted(ops.simpleName(), unit.apiClass("Setters").simpleName());
      parts.add(new Part.Paragraph(Span.withCode(text)));
      parts.add(new Part.Paragraph(Span.withCode(CHECKING)));
      if (introduction.stream().noneMatch(Guide::isProgram) && !ops.packageName().isEmpty()) {
        parts.add(new Part.Listing("java", PROGRAM.formatted(ops, ops.simpleName())));
      }
    }
    parts.add(packages(unit));
    return parts;
  }

  private static boolean isProgram(Part part) {
    return part instanceof Part.Listing listing && listing.language().equals("java");
  }

  /** Returns where to import each class from, other than those of the ops themselves. */
  private static Part packages(Unit unit) {
    Map<String, Set<String>> byPackage = new TreeMap<>();
    classes(unit)
        .map(ClassName::topLevelClassName)
        .filter(each -> !each.packageName().startsWith("java."))
        .forEach(
            each ->
                byPackage
                    .computeIfAbsent(each.packageName(), name -> new TreeSet<>())
                    .add(each.simpleName()));
    return Part.Table.of(
        List.of("Package", "Classes"),
        byPackage.entrySet().stream()
            .map(
                each ->
                    new Part.Row(
                        List.of(
                            each.getKey().isEmpty()
                                ? List.of(new Span.Words("The unnamed package"))
                                : Span.codes(List.of(each.getKey())),
                            Span.codes(List.copyOf(each.getValue())))))
            .toList());
  }

  private static Stream<ClassName> classes(Unit unit) {
    List<ClassName> classes = new ArrayList<>();
    if (!unit.ops().isEmpty()) {
      classes.addAll(List.of(Ir.BUILDER, Ir.VALUE, Ir.TYPE, unit.apiClass("Ops")));
    }
    if (unit.ops().stream().anyMatch(op -> !SetterEmitter.methodsOf(op).isEmpty())) {
      classes.add(unit.apiClass("Setters"));
    }
    FactoryEmitter.emit(unit)
        .forEach(factory -> classes.add(ClassName.get(unit.packageName(), factory.name())));
    unit.parameterized().forEach(model -> classes.add(model.declaration().type()));
    Stream<MemberModel> members =
        Stream.concat(
            unit.ops().stream().flatMap(op -> op.members().stream()),
            unit.parameterized().stream().flatMap(model -> model.parameters().stream()));
    return Stream.concat(
        classes.stream(), members.flatMap(member -> classesIn(member.accessor().returnType())));
  }

  private static Stream<ClassName> classesIn(TypeName type) {
    if (type instanceof ParameterizedTypeName generic) {
      return Stream.concat(
          Stream.of(generic.rawType()), generic.typeArguments().stream().flatMap(Guide::classesIn));
    } else if (type instanceof WildcardTypeName wildcard) {
      return wildcard.upperBounds().stream().flatMap(Guide::classesIn);
    }
    return type instanceof ClassName name ? Stream.of(name) : Stream.empty();
  }
}
