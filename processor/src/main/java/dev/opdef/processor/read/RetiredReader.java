package dev.opdef.processor.read;

import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Retired;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.RetiredModel;
import dev.opdef.processor.model.RetiredModel.Component;
import dev.opdef.processor.model.RetiredModel.Struct;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Reads the forms that an op and its families name in {@code @Formerly}. */
final class RetiredReader {
  private final Mirrors mirrors;
  private final Namespaces namespaces;
  private final Hierarchy hierarchy;
  private final List<MemberModel> members;
  private final String dialect;

  RetiredReader(
      Mirrors mirrors, Namespaces namespaces, Hierarchy hierarchy, List<MemberModel> members) {
    this.mirrors = mirrors;
    this.namespaces = namespaces;
    this.hierarchy = hierarchy;
    this.members = members;
    dialect = namespaces.dialectName(hierarchy.subject()).orElse("");
  }

  List<RetiredModel> read() {
    Map<TypeElement, Place> named = new LinkedHashMap<>();
    for (TypeElement type : hierarchy.types()) {
      Applied formerly = Applied.find(type, Formerly.class).orElse(null);
      if (formerly != null && sharesHistory(type)) {
        for (AnnotationValue form : formerly.list("value")) {
          named.putIfAbsent(formerly.typeElement(form), formerly.place(form));
        }
      }
    }
    requireNestedAreNamed(named.keySet());
    return named.entrySet().stream()
        .flatMap(entry -> form(entry.getKey(), entry.getValue()).stream())
        .sorted(Comparator.comparing(form -> form.name().isEmpty()))
        .toList();
  }

  /** Someone else's heir never had a family's forms, and may not be able to name their records. */
  private boolean sharesHistory(TypeElement family) {
    return namespaces.dialectName(family).orElse(dialect).equals(dialect)
        && Objects.equals(
            mirrors.elements().getModuleOf(family),
            mirrors.elements().getModuleOf(hierarchy.subject()));
  }

  private void requireNestedAreNamed(Set<TypeElement> named) {
    TypeElement op = hierarchy.subject();
    for (TypeElement nested : ElementFilter.typesIn(op.getEnclosedElements())) {
      if (!named.contains(nested) && mirrors.extendsClass(nested.asType(), Ir.UPGRADE)) {
        Applied.find(nested, Retired.class)
            .ifPresent(
                retired ->
                    error(
                        retired.place(),
                        String.format(
                            "this form would never be applied; put @Formerly(%s.%s.class) on %1$s",
                            op.getSimpleName(), nested.getSimpleName())));
      }
    }
  }

  private Optional<RetiredModel> form(TypeElement type, Place use) {
    type.getInterfaces().forEach(supertype -> Mirrors.resolved(supertype, type));
    Applied retired = Applied.find(type, Retired.class).orElse(null);
    if (retired == null
        || type.getKind() != ElementKind.RECORD
        || !type.getTypeParameters().isEmpty()
        || !mirrors.extendsClass(type.asType(), Ir.UPGRADE)) {
      error(
          use,
          String.format(
              "%s must be a @Retired record that implements Upgrade and has no type parameters",
              type.getSimpleName()));
      return Optional.empty();
    }
    Struct shape = new RetiredComponents(mirrors, dialect).read(type, retired);
    List<String> gone =
        shape.components().stream().map(Component::name).filter(name -> !isDeclared(name)).toList();
    List<String> tolerated = retired.strings("tolerated");
    RetiredModel form =
        new RetiredModel(
            shape,
            retired.string("name"),
            retired.list("operandCounts").stream()
                .map(each -> retired.as(each, Integer.class))
                .toList(),
            gone.stream().filter(name -> !tolerated.contains(name)).toList(),
            gone.stream().filter(tolerated::contains).toList(),
            retired.string("with"),
            hasSyntax(type),
            mirrors.inSource().test(type) ? mirrors.doc(type) : "",
            ExampleReader.read(type, mirrors));
    checkName(form.name(), retired, use);
    checkTolerated(shape, retired);
    checkDescribed(form, type, retired);
    return Optional.of(form);
  }

  private boolean isDeclared(String attribute) {
    return members.stream()
        .anyMatch(
            member ->
                member instanceof AttributeModel declared
                    && (declared.name().equals(attribute)
                        || declared.formerNames().contains(attribute)));
  }

  private void checkName(String name, Applied retired, Place use) {
    if (name.isEmpty()) {
      return;
    }
    Applied op = Applied.find(hierarchy.subject(), Op.class).orElseThrow();
    if (!name.matches(Pattern.quote(dialect + ".") + "[\\w.-]+")) {
      error(
          retired.place("name"),
          String.format("'%s' is not the full name of an op of '%s'", name, dialect));
    } else if (op.strings("formerNames").contains(name)
        || name.equals(namespaces.opRef(hierarchy.subject(), use).name())) {
      error(
          retired.place("name"),
          String.format("'%s' is still read as this op; leave the name out", name));
    } else if (!use.element().equals(hierarchy.subject())) {
      error(
          use,
          String.format(
              "only one op can take the place of '%s'; name this form there, not on a family",
              name));
    }
  }

  private void checkTolerated(Struct shape, Applied retired) {
    List<String> names = shape.components().stream().map(Component::name).toList();
    for (String name : retired.strings("tolerated")) {
      if (!names.contains(name)) {
        mirrors.error(
            Mistake.UNKNOWN_MEMBER,
            retired.place("tolerated"),
            "the form has no component for '" + name + "'" + Reporter.advice(name, names));
      }
    }
  }

  private void checkDescribed(RetiredModel form, TypeElement type, Applied retired) {
    boolean isRefused =
        !form.name().isEmpty()
            || !form.refused().isEmpty()
            || !form.operandCounts().isEmpty()
            || !form.shape().innerNames().isEmpty();
    if (isRefused && form.with().isBlank()) {
      error(
          retired.place(),
          "the parser refuses this form, and needs advice; say in 'with' what to write today");
    }
    if (form.examples().isEmpty()) {
      error(
          retired.place(),
          String.format(
              "%s has no example; put the old text in an @Example", type.getSimpleName()));
    }
    if (mirrors.inSource().test(type) && DocScanner.summary(form.doc()).isEmpty()) {
      mirrors.error(
          Mistake.MISSING_SUMMARY,
          retired.place(),
          type.getSimpleName()
              + " has no summary; add a /** comment */ that says how the op was written");
    }
  }

  private boolean hasSyntax(TypeElement type) {
    List<ExecutableElement> parsers =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .filter(method -> method.getSimpleName().contentEquals("parse"))
            .toList();
    if (!parsers.isEmpty() && parsers.stream().noneMatch(RetiredReader::readsSyntax)) {
      mirrors.error(
          Mistake.BAD_METHOD,
          Place.of(parsers.get(0)),
          "a form's syntax is read by 'public static boolean parse(OpParser, OperationState)', which"
              + " throws no checked exception");
    }
    return !parsers.isEmpty();
  }

  private static boolean readsSyntax(ExecutableElement method) {
    return method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
        && method.getReturnType().getKind() == TypeKind.BOOLEAN
        && method.getThrownTypes().isEmpty()
        && method.getParameters().stream()
            .map(parameter -> TypeName.get(parameter.asType()))
            .toList()
            .equals(List.of(Ir.OP_PARSER, Ir.OPERATION_STATE));
  }

  private void error(Place place, String message) {
    mirrors.error(Mistake.BAD_RETIRED_FORM, place, message);
  }
}
