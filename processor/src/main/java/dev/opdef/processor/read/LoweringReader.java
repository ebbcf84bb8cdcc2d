package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Lowering;
import dev.opdef.dsl.PassDef;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.LoweringModel;
import dev.opdef.processor.model.LoweringModel.AdaptorModel;
import dev.opdef.processor.model.LoweringModel.Answer;
import dev.opdef.processor.model.LoweringModel.Helper;
import dev.opdef.processor.model.LoweringModel.Input;
import dev.opdef.processor.read.OpShapes.OpShape;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code @Lowering} methods of conversions. */
public final class LoweringReader {
  private static final Map<ClassName, Helper> HELPERS =
      Map.of(
          Ir.BUILDER, Helper.BUILDER,
          Ir.CONVERTER, Helper.CONVERTER,
          Ir.DIAGNOSTICS, Helper.DIAGNOSTICS);

  private final Mirrors mirrors;
  private final Namespaces namespaces;
  private final OpShapes shapes;
  private final Function<String, Optional<ClassName>> comingBuilders;
  private final Map<ClassName, AdaptorModel> adaptors = new TreeMap<>();

  /**
   * Makes a reader for one round.
   *
   * @param comingBuilders gives, by its simple name, a builder that this round will write
   */
  public LoweringReader(Mirrors mirrors, Function<String, Optional<ClassName>> comingBuilders) {
    this.mirrors = mirrors;
    this.comingBuilders = comingBuilders;
    namespaces = new Namespaces(mirrors);
    shapes = new OpShapes(mirrors);
  }

  /** Returns the adaptors that the methods read so far take, the faulty methods too. */
  public List<AdaptorModel> adaptors() {
    return List.copyOf(adaptors.values());
  }

  /** Returns the lowerings of a type and of its interfaces, the most particular first. */
  public List<LoweringModel> read(TypeElement type) {
    // A dialect needs the runtime alone, and conversions are in ops-core.
    boolean isConversion =
        mirrors.elements().getTypeElement(Ir.CONVERSION.canonicalName()) != null
            && mirrors.extendsClass(type.asType(), Ir.CONVERSION);
    boolean isPass = Applied.find(type, PassDef.class).isPresent();
    if (!isConversion || !(isPass || type.getKind().isInterface())) {
      for (ExecutableElement method : methodsOf(type)) {
        refuse(method, "a lowering stands in a record that has @PassDef and implements Conversion");
      }
      return List.of();
    }
    List<LoweringModel> lowerings = new ArrayList<>();
    for (TypeElement declarer : Hierarchy.linearize(type)) {
      for (ExecutableElement method : methodsOf(declarer)) {
        read(method, declarer).ifPresent(lowering -> add(lowering, method, lowerings));
      }
    }
    lowerings.sort(
        Comparator.<LoweringModel>comparingInt(each -> -supertypeCount(each.root().type()))
            .thenComparing(each -> !each.mayDecline())
            .thenComparing(LoweringModel::name));
    return List.copyOf(lowerings);
  }

  private int supertypeCount(ClassName type) {
    return Hierarchy.linearize(mirrors.element(type)).size();
  }

  private static List<ExecutableElement> methodsOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getAnnotation(Lowering.class) != null)
        .toList();
  }

  private void add(LoweringModel lowering, ExecutableElement method, List<LoweringModel> earlier) {
    for (LoweringModel other : earlier) {
      if (other.root().equals(lowering.root()) && !other.mayDecline() && !lowering.mayDecline()) {
        refuse(method, "'" + other.method() + "' lowers the same op, and neither declines");
      }
    }
    earlier.add(lowering);
  }

  private Optional<LoweringModel> read(ExecutableElement method, TypeElement declarer) {
    int mistakes = mirrors.reporter().count();
    List<? extends VariableElement> parameters = method.getParameters();
    if (parameters.isEmpty()
        || !mirrors.extendsClass(
            Mirrors.resolved(parameters.get(0).asType(), method), Ir.OPERATION)) {
      refuse(method, "a lowering first takes the op that it lowers, or a family");
      return Optional.empty();
    }
    if (!mirrors.isCallable(method)
        || !method.getTypeParameters().isEmpty()
        || !method.getThrownTypes().isEmpty()) {
      refuse(method, "a lowering is public, and has no type parameters and no 'throws'");
    }
    OpShape root = shapes.of(Mirrors.classOf(parameters.get(0).asType()).orElseThrow());
    ClassName owner = mirrors.publicName(declarer, Place.of(method));
    LoweringModel lowering =
        new LoweringModel(
            owner,
            method.getSimpleName().toString(),
            method.getModifiers().contains(Modifier.STATIC),
            mirrors.doc(method),
            namespaces.opRef(root.type(), Place.of(method)),
            parameters.stream().skip(1).flatMap(each -> input(each, root, owner).stream()).toList(),
            answer(method, root));
    return mirrors.reporter().count() == mistakes ? Optional.of(lowering) : Optional.empty();
  }

  private Optional<Input> input(VariableElement parameter, OpShape root, ClassName owner) {
    TypeMirror type = parameter.asType();
    if (type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement named) {
      String name = named.getSimpleName().toString();
      boolean isMissing = type.getKind() == TypeKind.ERROR;
      if (name.endsWith("Adaptor") && (isMissing || mirrors.extendsClass(type, Ir.ADAPTOR))) {
        ClassName adaptor =
            isMissing ? ClassName.get(owner.packageName(), name) : ClassName.get(named);
        return Optional.of(adaptor(adaptor, root, owner, parameter));
      }
      if (isMissing) {
        return Optional.of(
            new LoweringModel.DialectBuilder(
                comingBuilders.apply(name).orElseThrow(() -> new MissingTypeException(name))));
      }
      if (takesBuilder(named)) {
        return Optional.of(new LoweringModel.DialectBuilder(ClassName.get(named)));
      }
      if (HELPERS.containsKey(ClassName.get(named))) {
        return Optional.ofNullable(HELPERS.get(ClassName.get(named)));
      }
    }
    refuse(
        parameter,
        "after its op, a lowering takes dialects' builders, a Builder, a Converter, Diagnostics, or"
            + " a class to generate whose name ends in Adaptor");
    return Optional.empty();
  }

  private boolean takesBuilder(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(mirrors::isCallable)
        .map(ExecutableElement::getParameters)
        .anyMatch(taken -> taken.size() == 1 && Mirrors.is(taken.get(0).asType(), Ir.BUILDER));
  }

  private AdaptorModel adaptor(ClassName name, OpShape root, ClassName owner, Element parameter) {
    AdaptorModel adaptor =
        new AdaptorModel(
            name,
            ClassName.get(root.type()),
            root.operands(),
            root.results(),
            mirrors.element(owner));
    // One that comes from a jar, or from another package, is written there.
    boolean isOwn =
        name.packageName().equals(owner.packageName()) && mirrors.inSource().test(parameter);
    AdaptorModel rival = isOwn ? adaptors.putIfAbsent(name, adaptor) : null;
    if (rival != null && !rival.op().equals(adaptor.op())) {
      refuse(
          parameter,
          "%s is already the adaptor of %s; choose another name"
              .formatted(name.simpleName(), rival.op().simpleName()));
    }
    return adaptor;
  }

  private Answer answer(ExecutableElement method, OpShape root) {
    TypeMirror returned = Mirrors.resolved(method.getReturnType(), method);
    if (returned.getKind() == TypeKind.VOID) {
      if (root.results().stream().anyMatch(result -> !result.mayBeAbsent())) {
        refuse(method, root.name() + " has a result, so return what takes its place");
      }
      return Answer.NOTHING;
    }
    Optional<TypeMirror> optional = Mirrors.argumentOf(returned, Optional.class);
    try {
      Replacements.ofLowering(mirrors, shapes).check(optional.orElse(returned), root, method);
    } catch (BadRewrite mistake) {
      refuse(method, Objects.requireNonNull(mistake.getMessage()));
    }
    return optional.isPresent() ? Answer.OPTIONAL_REPLACEMENT : Answer.REPLACEMENT;
  }

  private void refuse(Element element, String message) {
    mirrors.error(Mistake.BAD_LOWERING, Place.of(element), message);
  }
}
