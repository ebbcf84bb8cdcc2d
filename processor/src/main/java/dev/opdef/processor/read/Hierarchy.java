package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * An interface with all that it inherits. Compilers disagree on the order of inherited members, and
 * that order is wire order, so the supertypes are walked here.
 */
final class Hierarchy {
  /**
   * One declaration of a method.
   *
   * @param depth its interface's position, the most general being first
   */
  record Declared(ExecutableElement element, int depth, String doc, List<Applied> annotations) {}

  /** A method with each declaration of it, the overriding ones last. */
  record Method(String name, List<Declared> declarations, ExecutableType type) {
    ExecutableElement element() {
      return declarations.get(declarations.size() - 1).element();
    }

    List<Applied> annotations() {
      return declarations.stream().flatMap(each -> each.annotations().stream()).toList();
    }

    Optional<Applied> find(Class<? extends Annotation> annotation) {
      return Applied.last(annotations(), annotation);
    }

    /** Returns where to show a mistake in what {@code annotation} declares. */
    Place place(Applied annotation) {
      return annotation.place().element().equals(element())
          ? annotation.place()
          : Place.of(element());
    }

    String doc() {
      return DocComments.ofMethod(declarations);
    }

    boolean isAbstract() {
      return element().getModifiers().contains(Modifier.ABSTRACT);
    }
  }

  private final Mirrors mirrors;
  private final TypeElement subject;
  private final List<TypeElement> types;
  private final List<Method> methods = new ArrayList<>();

  Hierarchy(TypeElement subject, Mirrors mirrors) {
    this.mirrors = mirrors;
    this.subject = subject;
    types = linearize(subject);
    Map<String, List<Declared>> bySignature = new LinkedHashMap<>();
    for (int depth = 0; depth < types.size(); depth++) {
      for (Declared declared : declaredIn(types.get(depth), depth)) {
        bySignature
            .computeIfAbsent(signature(declared.element()), key -> new ArrayList<>())
            .add(declared);
      }
    }
    for (List<Declared> declarations : bySignature.values()) {
      String name = declarations.get(0).element().getSimpleName().toString();
      methods.add(new Method(name, List.copyOf(declarations), narrowestType(declarations)));
    }
  }

  /** Returns an interface and its supertypes, each after all that it extends. */
  static List<TypeElement> linearize(TypeElement type) {
    Set<TypeElement> all = new LinkedHashSet<>();
    for (TypeMirror supertype : type.getInterfaces()) {
      Mirrors.classOf(Mirrors.resolved(supertype, type))
          .filter(element -> !Mirrors.is(supertype, Ir.OPERATION))
          .ifPresent(element -> all.addAll(linearize(element)));
    }
    all.add(type);
    return List.copyOf(all);
  }

  private List<Declared> declaredIn(TypeElement type, int depth) {
    return SourceOrder.methods(type, mirrors).stream()
        .map(
            method ->
                new Declared(method, depth, Families.docOf(method, mirrors), Applied.on(method)))
        .toList();
  }

  private ExecutableType typeOf(ExecutableElement method) {
    return (ExecutableType) mirrors.types().asMemberOf((DeclaredType) subject.asType(), method);
  }

  private String signature(ExecutableElement method) {
    return method.getSimpleName()
        + typeOf(method).getParameterTypes().stream()
            .map(type -> TypeName.get(mirrors.types().erasure(type)).toString())
            .collect(Collectors.joining(",", "(", ")"));
  }

  private ExecutableType narrowestType(List<Declared> declarations) {
    return declarations.stream()
        .map(declared -> typeOf(declared.element()))
        .reduce(
            (earlier, later) ->
                later.getReturnType().getKind() != TypeKind.DECLARED
                        || mirrors.types().isSubtype(later.getReturnType(), earlier.getReturnType())
                    ? later
                    : earlier)
        .orElseThrow();
  }

  TypeElement subject() {
    return subject;
  }

  /** Returns the supertypes, the most general first, and then the subject. */
  List<TypeElement> types() {
    return types;
  }

  /** Returns the supertypes, the most general first. */
  List<ClassName> families() {
    return types.subList(0, types.size() - 1).stream().map(ClassName::get).toList();
  }

  List<Method> methods() {
    return methods;
  }

  /** Returns the annotations of all the types, the most specific last. */
  List<Applied> annotations() {
    return types.stream().flatMap(type -> Applied.on(type).stream()).toList();
  }

  /** Returns the most specific use of an annotation. */
  Optional<Applied> find(Class<? extends Annotation> annotation) {
    return Applied.last(annotations(), annotation);
  }
}
