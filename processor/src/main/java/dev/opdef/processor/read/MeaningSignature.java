package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MeaningModel;
import dev.opdef.processor.model.MeaningModel.Answer;
import dev.opdef.processor.model.MeaningModel.Given;
import dev.opdef.processor.model.MeaningModel.Input;
import dev.opdef.processor.model.MeaningModel.Lifted;
import dev.opdef.processor.model.MeaningModel.Longs;
import dev.opdef.processor.model.MeaningModel.None;
import dev.opdef.processor.model.MeaningModel.OfAttribute;
import dev.opdef.processor.model.MeaningModel.OfValue;
import dev.opdef.processor.model.MeaningModel.Run;
import dev.opdef.processor.model.MeaningModel.Scalar;
import dev.opdef.processor.model.MeaningModel.Whole;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Matches the signature of one {@code @Evaluate} method with an op's members. */
final class MeaningSignature {
  /** Why a method does not suit the op. */
  static final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Place place;
    private final String problem;

    Misfit(Place place, String problem) {
      super(problem, null, false, false);
      this.problem = problem;
      this.place = place;
    }

    String problem() {
      return problem;
    }

    Place place() {
      return place;
    }
  }

  private static final Map<Class<? extends Annotation>, Scalar> MARKS =
      Map.of(Bits.class, Scalar.BITS, Signed.class, Scalar.SIGNED, Unsigned.class, Scalar.UNSIGNED);

  private final Mirrors mirrors;
  private final ExecutableElement method;
  private final Applied marker;
  private final List<MemberModel> members;
  private final List<ValueModel> operands;
  private final List<ValueModel> results;

  MeaningSignature(
      Mirrors mirrors, ExecutableElement method, Applied marker, List<MemberModel> members) {
    this.mirrors = mirrors;
    this.method = method;
    this.marker = marker;
    this.members = members;
    List<ValueModel> values =
        members.stream().filter(ValueModel.class::isInstance).map(ValueModel.class::cast).toList();
    operands = values.stream().filter(ValueModel::operand).toList();
    results = values.stream().filter(value -> !value.operand()).toList();
  }

  MeaningModel read(boolean ofTerminator) throws Misfit {
    Set<Modifier> modifiers = method.getModifiers();
    require(
        modifiers.contains(Modifier.PUBLIC)
            && !modifiers.contains(Modifier.ABSTRACT)
            && method.getThrownTypes().isEmpty()
            && method.getTypeParameters().isEmpty(),
        method,
        "@Evaluate belongs on a public static or default method that has no type parameters, and throws no checked exception");
    List<Input> inputs = inputs();
    return new MeaningModel(
        mirrors.publicName(
            (TypeElement) Objects.requireNonNull(method.getEnclosingElement()), marker.place()),
        method.getSimpleName().toString(),
        modifiers.contains(Modifier.STATIC),
        mirrors.doc(method),
        inputs,
        isOnScalars(inputs) ? lifted() : whole(ofTerminator),
        marker.place());
  }

  private List<Input> inputs() throws Misfit {
    long taken = method.getParameters().stream().filter(this::isOperand).count();
    require(
        taken == operands.size() || taken == 0,
        method,
        String.format(
            "the method takes %s operand%s, but the op has %s; give it a parameter for each, and mark any other with @Of, imported from dev.opdef.dsl.meaning",
            taken, taken == 1 ? "" : "s", operands.isEmpty() ? "none" : names(operands)));
    List<Input> inputs = new ArrayList<>();
    Iterator<ValueModel> next = operands.iterator();
    for (VariableElement parameter : method.getParameters()) {
      Optional<Applied> of = Applied.find(parameter, Of.class);
      if (of.isPresent()) {
        inputs.add(ofMember(parameter, of.get()));
      } else {
        inputs.add(isOperand(parameter) ? operand(parameter, next.next()) : new Run());
      }
    }
    return List.copyOf(inputs);
  }

  private boolean isOperand(VariableElement parameter) {
    return Applied.find(parameter, Of.class).isEmpty()
        && !Mirrors.is(typeOf(parameter), Ir.EVALUATION);
  }

  private static TypeMirror typeOf(VariableElement parameter) {
    return Mirrors.resolved(parameter.asType(), parameter);
  }

  private Input operand(VariableElement parameter, ValueModel operand) throws Misfit {
    TypeMirror type = typeOf(parameter);
    Optional<Scalar> scalar = scalar(type, parameter);
    if (scalar.isPresent() && operand.arity() == Arity.SINGLE) {
      return new MeaningModel.Element(operand, scalar.get());
    }
    if (type instanceof ArrayType array && array.getComponentType().getKind() == TypeKind.LONG) {
      return new Longs(operand);
    }
    Optional<TypeMirror> datum =
        switch (operand.arity()) {
          case SINGLE -> Optional.of(type);
          case OPTIONAL -> contentOf(type, Optional.class);
          case VARIADIC -> contentOf(type, List.class);
        };
    if (operand.isGrouped()) {
      datum = datum.flatMap(group -> contentOf(group, List.class));
    }
    Optional<TypeElement> datumClass = datum.filter(this::isDatum).flatMap(Mirrors::classOf);
    require(
        datumClass.isPresent(),
        parameter,
        String.format(
            "the operand '%s' is taken as %s, and not as %s",
            operand.name(), waysToTake(operand), Mirrors.shown(TypeName.get(type))));
    return new Whole(operand, mirrors.publicName(datumClass.orElseThrow(), Place.of(parameter)));
  }

  private static String waysToTake(ValueModel operand) {
    return switch (operand.arity()) {
      case SINGLE -> "boolean, long, double, long[], Tensor or another Datum";
      case OPTIONAL -> "long[] or an Optional of Tensor or another Datum";
      case VARIADIC ->
          "long[] or a List of "
              + (operand.isGrouped() ? "Lists of " : "")
              + "Tensor or another Datum";
    };
  }

  /** Returns {@code T} of {@code container<T>} or {@code container<? extends T>}. */
  private static Optional<TypeMirror> contentOf(TypeMirror type, Class<?> container) {
    return Mirrors.argumentOf(type, container)
        .map(each -> each instanceof WildcardType any ? any.getExtendsBound() : each);
  }

  private boolean isDatum(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED && mirrors.extendsClass(type, Ir.DATUM);
  }

  /** Returns how a primitive stands for a number, given the marks on its parameter or method. */
  private static Optional<Scalar> scalar(TypeMirror type, Element marked) throws Misfit {
    List<Scalar> marks =
        MARKS.entrySet().stream()
            .filter(mark -> Applied.find(marked, mark.getKey()).isPresent())
            .map(Map.Entry::getValue)
            .toList();
    require(
        marks.isEmpty() || (type.getKind() == TypeKind.LONG && marks.size() == 1),
        marked,
        "one of @Bits, @Signed and @Unsigned belongs on a long");
    return switch (type.getKind()) {
      case BOOLEAN -> Optional.of(Scalar.BOOLEAN);
      case LONG -> Optional.of(marks.isEmpty() ? Scalar.INTEGER : marks.get(0));
      case DOUBLE -> Optional.of(Scalar.FLOAT);
      default -> Optional.empty();
    };
  }

  private Input ofMember(VariableElement parameter, Applied of) throws Misfit {
    String name = of.string("value");
    TypeMirror type = typeOf(parameter);
    MemberModel member =
        members.stream().filter(each -> each.name().equals(name)).findFirst().orElse(null);
    if (member instanceof AttributeModel attribute) {
      return ofAttribute(parameter, attribute);
    }
    if (!(member instanceof ValueModel value)) {
      throw new Misfit(
          of.place("value"),
          "there is no operand, result or attribute '"
              + name
              + "'"
              + Reporter.advice(name, members.stream().map(MemberModel::name).toList()));
    }
    require(
        value.arity() == Arity.SINGLE
            && (type.getKind() == TypeKind.INT
                || (type.getKind() == TypeKind.DECLARED && mirrors.extendsClass(type, Ir.TYPE))),
        parameter,
        "@Of gives the element Type of a single operand or result, or its width as an int");
    return new OfValue(value, TypeName.get(type).withoutAnnotations());
  }

  private Input ofAttribute(VariableElement parameter, AttributeModel attribute) throws Misfit {
    TypeMirror type = typeOf(parameter);
    TypeName given = attribute.accessor().returnType();
    boolean asNumber =
        (type.getKind() == TypeKind.LONG || type.getKind() == TypeKind.DOUBLE)
            && given instanceof ClassName named
            && mirrors.extendsClass(named, Ir.ATTRIBUTE);
    require(
        asNumber || mirrors.isAssignable(given, type),
        parameter,
        String.format(
            "the attribute '%s' is a %s, and not a %s",
            attribute.name(), Mirrors.shown(given), Mirrors.shown(TypeName.get(type))));
    return new OfAttribute(attribute, TypeName.get(type).withoutAnnotations(), asNumber);
  }

  private TypeMirror returned() {
    return Mirrors.resolved(method.getReturnType(), method);
  }

  private boolean isOnScalars(List<Input> inputs) throws Misfit {
    return scalar(returned(), method).isPresent()
        && inputs.stream().filter(MeaningModel.Element.class::isInstance).count() == operands.size()
        && inputs.stream().noneMatch(Run.class::isInstance);
  }

  private Answer lifted() throws Misfit {
    require(
        !results.isEmpty() && results.stream().allMatch(result -> result.arity() == Arity.SINGLE),
        method,
        results.isEmpty()
            ? "the op has no result, so the method returns void"
            : "a method on scalars needs results that are neither optional nor variadic");
    String name = marker.string("result");
    Optional<ValueModel> result =
        results.stream()
            .filter(each -> name.isEmpty() ? results.size() == 1 : each.name().equals(name))
            .findFirst();
    if (result.isEmpty()) {
      throw new Misfit(
          marker.place("result"),
          "say with @Evaluate(result = \"...\") which of "
              + names(results)
              + " the method computes");
    }
    return new Lifted(result.get(), scalar(returned(), method).orElseThrow());
  }

  private Answer whole(boolean ofTerminator) throws Misfit {
    require(
        marker.string("result").isEmpty() && Applied.find(method, Bits.class).isEmpty(),
        method,
        "only a method on scalars names its result, or returns @Bits");
    TypeMirror type = returned();
    if (Mirrors.is(type, Ir.FLOW)) {
      require(ofTerminator, method, "only the meaning of a @Terminator returns a Flow");
      return new Given();
    }
    if (results.isEmpty()) {
      require(
          type.getKind() == TypeKind.VOID,
          method,
          "the op has no result, so the method returns " + (ofTerminator ? "a Flow" : "void"));
      return new None();
    }
    boolean one = results.size() == 1;
    require(
        contentOf(type, List.class).filter(this::isDatum).isPresent()
            || (one && (isDatum(type) || scalar(type, method).isPresent())),
        method,
        "the method must return "
            + (one ? "boolean, long, double, a Tensor or another Datum, or " : "")
            + "a List of data, one for each result");
    return new Given();
  }

  private static String names(List<ValueModel> values) {
    return values.stream().map(value -> "'" + value.name() + "'").collect(Collectors.joining(", "));
  }

  private static void require(boolean holds, Element element, String message) throws Misfit {
    if (!holds) {
      throw new Misfit(Place.of(element), message);
    }
  }
}
