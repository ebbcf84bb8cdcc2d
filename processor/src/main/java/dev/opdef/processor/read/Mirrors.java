package dev.opdef.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.TypeDef;
import dev.opdef.processor.check.ClassFacts;
import dev.opdef.processor.check.WholeForm;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Questions about Java types and elements, and the reporter for the answers that are mistakes. */
public record Mirrors(
    Elements elements,
    Types types,
    Reporter reporter,
    Predicate<Element> inSource,
    CompiledFiles files)
    implements ClassFacts {
  Mirrors reportingTo(Reporter other) {
    return new Mirrors(elements, types, other, inSource, files);
  }

  void error(Mistake mistake, Place place, String message) {
    reporter.error(mistake, place, message);
  }

  TypeElement element(ClassName name) {
    TypeElement element = elements.getTypeElement(name.canonicalName());
    if (element == null) {
      throw new MissingTypeException(name.canonicalName());
    }
    return element;
  }

  /** Returns the name by which generated code, in another package, refers to a class. */
  ClassName publicName(TypeElement type, Place place) {
    boolean unnamedPackage = elements.getPackageOf(type).isUnnamed();
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      Set<Modifier> modifiers = each.getModifiers();
      if (unnamedPackage
          ? modifiers.contains(Modifier.PRIVATE)
          : !modifiers.contains(Modifier.PUBLIC)) {
        error(
            Mistake.NOT_PUBLIC,
            place,
            each.getSimpleName() + " must be public: generated code names it");
      }
    }
    return ClassName.get(type);
  }

  /** Returns the name of a class that generated code makes with {@code new X()} as a supertype. */
  ClassName instantiable(TypeElement type, ClassName supertype, Place place) {
    boolean constructible =
        !type.getModifiers().contains(Modifier.ABSTRACT)
            && (!type.getNestingKind().isNested() || type.getModifiers().contains(Modifier.STATIC))
            && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .anyMatch(each -> each.getParameters().isEmpty() && isCallable(each));
    if (!constructible || !extendsClass(type.asType(), supertype)) {
      unfit(
          type,
          place,
          String.format(
              "%s must implement %s and have a public constructor that takes nothing",
              type.getSimpleName(), supertype.simpleName()));
    }
    return publicName(type, place);
  }

  /** Reports a class that lacks a supertype, unless a missing import may be why. */
  void unfit(TypeElement type, Place place, String message) {
    requireSupertypes(type);
    error(Mistake.BAD_RULE, place, message);
  }

  /** Gives up on this round if {@code type} inherits from a class that does not exist. */
  static void requireSupertypes(TypeElement type) {
    List<TypeMirror> supertypes = new ArrayList<>(type.getInterfaces());
    supertypes.add(type.getSuperclass());
    for (TypeMirror supertype : supertypes) {
      if (supertype.getKind() == TypeKind.ERROR) {
        throw new MissingTypeException("a supertype of " + type.getSimpleName());
      }
      classOf(supertype).ifPresent(Mirrors::requireSupertypes);
    }
  }

  boolean isCallable(ExecutableElement member) {
    return elements.getPackageOf(member).isUnnamed()
        ? !member.getModifiers().contains(Modifier.PRIVATE)
        : member.getModifiers().contains(Modifier.PUBLIC);
  }

  boolean extendsClass(TypeMirror type, ClassName supertype) {
    return type.getKind() == TypeKind.DECLARED
        && types.isSubtype(types.erasure(type), types.erasure(element(supertype).asType()));
  }

  @Override
  public boolean extendsClass(ClassName type, ClassName supertype) {
    return extendsClass(element(type).asType(), supertype);
  }

  /** Returns whether one object can be of both classes. */
  boolean mayOverlap(ClassName one, ClassName other) {
    return extendsClass(one, other)
        || extendsClass(other, one)
        || !(isFinal(one) || isFinal(other));
  }

  @Override
  public boolean isFinal(ClassName type) {
    TypeElement element = element(type);
    return element.getKind() == ElementKind.ENUM || element.getModifiers().contains(Modifier.FINAL);
  }

  @Override
  public WholeForm wholeFormOf(ClassName type) {
    List<Applied> annotations =
        Hierarchy.linearize(element(type)).stream()
            .flatMap(each -> Applied.on(each).stream())
            .toList();
    Optional<Applied> declared =
        Applied.find(element(type), TypeDef.class)
            .or(() -> Applied.find(element(type), AttrDef.class));
    Optional<String> format =
        Applied.last(annotations, Format.class).map(found -> found.string("value").strip());
    if (declared.filter(found -> !found.string("alias").isEmpty()).isPresent()) {
      return WholeForm.ALIAS;
    }
    if (format.isPresent() && extendsClass(type, Ir.TYPED_ATTRIBUTE)) {
      return WholeForm.TYPED;
    }
    return format.filter(text -> !text.startsWith("`<`") || !text.endsWith("`>`")).isPresent()
        ? WholeForm.NAMED
        : WholeForm.NEVER;
  }

  static boolean is(TypeMirror type, ClassName name) {
    return type instanceof DeclaredType declared
        && ((TypeElement) declared.asElement())
            .getQualifiedName()
            .contentEquals(name.canonicalName());
  }

  /** Returns {@code T} if {@code type} is exactly {@code generic<T>}. */
  static Optional<TypeMirror> argumentOf(TypeMirror type, Class<?> generic) {
    return is(type, ClassName.get(generic)) ? firstArgument(type) : Optional.empty();
  }

  static Optional<TypeMirror> firstArgument(TypeMirror type) {
    return ((DeclaredType) type)
        .getTypeArguments().stream().findFirst().map(TypeMirror.class::cast);
  }

  /** Returns {@code T} if {@code type} inherits from {@code generic<T>}. */
  Optional<TypeMirror> inheritedArgument(TypeMirror type, ClassName generic) {
    if (is(type, generic)) {
      return firstArgument(type);
    }
    return types.directSupertypes(type).stream()
        .flatMap(supertype -> inheritedArgument(supertype, generic).stream())
        .findFirst();
  }

  /** Returns the class of a declared type, or of a wildcard's bound. */
  static Optional<TypeElement> classOf(TypeMirror type) {
    if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
      return classOf(wildcard.getExtendsBound());
    }
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }

  /** Gives up on this round if {@code type} mentions a class that does not exist. */
  static TypeMirror resolved(TypeMirror type, Element user) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new MissingTypeException("a type of " + user.getSimpleName());
    }
    if (type instanceof DeclaredType declared) {
      declared.getTypeArguments().forEach(argument -> resolved(argument, user));
    }
    return type;
  }

  boolean isAssignable(TypeName from, TypeMirror to) {
    return types.isAssignable(mirror(from), to);
  }

  TypeMirror mirror(TypeName name) {
    if (name instanceof ParameterizedTypeName generic) {
      TypeMirror[] arguments =
          generic.typeArguments().stream().map(this::mirror).toArray(TypeMirror[]::new);
      return types.getDeclaredType(element(generic.rawType()), arguments);
    }
    if (name instanceof WildcardTypeName wildcard) {
      TypeName bound = wildcard.upperBounds().get(0);
      return types.getWildcardType(bound.equals(ClassName.OBJECT) ? null : mirror(bound), null);
    }
    if (name instanceof ArrayTypeName array) {
      return types.getArrayType(mirror(array.componentType()));
    }
    return name instanceof ClassName plain
        ? types.erasure(element(plain).asType())
        : types.getPrimitiveType(TypeKind.valueOf(name.toString().toUpperCase(Locale.ROOT)));
  }

  /** Returns a type as a message shows it: without packages. */
  static String shown(TypeName type) {
    return type.toString().replaceAll("\\b[a-z][a-z0-9_]*\\.", "");
  }

  String doc(Element element) {
    String ownValue =
        Applied.find(element, Default.class).map(given -> given.string("value")).orElse("");
    return DocComments.of(element, ownValue, this);
  }
}
