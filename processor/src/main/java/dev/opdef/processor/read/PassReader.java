package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.OptionName;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a {@code @PassDef}. */
final class PassReader {
  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_-]*");
  private static final Map<TypeName, PassModel.Sort> SORTS =
      Map.of(
          TypeName.BOOLEAN.box(), PassModel.Sort.BOOLEAN,
          TypeName.INT.box(), PassModel.Sort.INT,
          TypeName.LONG.box(), PassModel.Sort.LONG,
          TypeName.DOUBLE.box(), PassModel.Sort.DOUBLE,
          ClassName.get(String.class), PassModel.Sort.STRING);

  private final Mirrors mirrors;
  private final Namespaces namespaces;

  PassReader(Mirrors mirrors, Namespaces namespaces) {
    this.mirrors = mirrors;
    this.namespaces = namespaces;
  }

  PassModel read(TypeElement type, Applied applied) {
    Declaration declaration = namespaces.declaration(type, applied);
    if (type.getKind() != ElementKind.RECORD
        || !type.getTypeParameters().isEmpty()
        || !mirrors.extendsClass(type.asType(), Ir.TRANSFORM)) {
      type.getInterfaces().forEach(supertype -> Mirrors.resolved(supertype, type));
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.place(),
          "@PassDef belongs on a record that implements Transform and has no type parameters");
    }
    namespaces.requireSummary(declaration);

    List<PassModel.Component> components = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (RecordComponentElement component : type.getRecordComponents()) {
      if (Mirrors.is(component.asType(), ClassName.get(ClassLoader.class))) {
        components.add(new PassModel.Loader());
      } else {
        option(component, declaration, taken).ifPresent(components::add);
      }
    }
    return new PassModel(
        declaration,
        checked(applied.string("name"), applied.place("name")),
        target(applied),
        applied.flag("standard"),
        components,
        List.of());
  }

  private String checked(String name, Place place) {
    if (!NAME.matcher(name).matches()) {
      mirrors.error(
          Mistake.BAD_NAME,
          place,
          "'"
              + name
              + "' cannot be written in a pipeline; use letters, digits, '-' and '_', and a letter"
              + " first");
    }
    return name;
  }

  private Optional<Argument.OpRef> target(Applied applied) {
    TypeElement kind = applied.typeElement("on");
    if (Mirrors.is(kind.asType(), ClassName.get(Void.class))) {
      return Optional.empty();
    }
    if (!mirrors.extendsClass(kind.asType(), Ir.OPERATION)) {
      mirrors.error(
          Mistake.BAD_PASS,
          applied.place("on"),
          kind.getSimpleName() + " is neither an op nor a family, so the pass would never run");
      return Optional.empty();
    }
    return Optional.of(namespaces.opRef(kind, applied.place("on")));
  }

  private Optional<PassModel.Option> option(
      RecordComponentElement component, Declaration pass, Set<String> taken) {
    // javac has no position for a component.
    Place place = pass.place();
    String javaName = component.getSimpleName().toString();
    TypeMirror type = Mirrors.resolved(component.asType(), component);
    Optional<TypeMirror> optional = Mirrors.argumentOf(type, Optional.class);
    Optional<TypeMirror> listed = Mirrors.argumentOf(type, List.class);
    Arity arity =
        optional.isPresent() ? Arity.OPTIONAL : listed.isPresent() ? Arity.VARIADIC : Arity.SINGLE;
    TypeMirror element = optional.or(() -> listed).orElse(type);

    List<PassModel.Choice> choices = choices(element, place);
    PassModel.Sort sort =
        choices.isEmpty() ? SORTS.get(TypeName.get(element).box()) : PassModel.Sort.ENUM;
    if (sort == null) {
      mirrors.error(
          Mistake.BAD_PASS,
          place,
          String.format(
              "the option '%s' cannot be a %s; use boolean, int, long, double, String, an enum with"
                  + " constants, or a List or Optional of one",
              javaName, Mirrors.shown(TypeName.get(type))));
      return Optional.empty();
    }
    String name =
        Applied.find(component, OptionName.class)
            .map(given -> given.string("value"))
            .orElse(kebab(javaName));
    if (!taken.add(checked(name, place))) {
      mirrors.error(Mistake.DUPLICATE_MEMBER, place, "two options are named '" + name + "'");
    }
    Optional<Argument> fallback = fallback(component, arity, place);
    return Optional.of(
        new PassModel.Option(name, sort, arity, choices, fallback, doc(javaName, pass)));
  }

  private Optional<Argument> fallback(RecordComponentElement component, Arity arity, Place place) {
    Optional<Applied> stated = Applied.find(component, Default.class);
    if (stated.isEmpty()) {
      return arity == Arity.VARIADIC
          ? Optional.of(new Argument.ListOf(List.of()))
          : Optional.<Argument>of(new Argument.Constant(false))
              .filter(off -> component.asType().getKind() == TypeKind.BOOLEAN);
    }
    if (arity == Arity.OPTIONAL) {
      mirrors.error(
          Mistake.BAD_DEFAULT,
          place,
          "with a default, '" + component.getSimpleName() + "' is never absent; drop the Optional");
      return Optional.empty();
    }
    Applied placed = new Applied(stated.get().type(), stated.get().values(), place);
    return Optional.of(new DefaultReader(mirrors).read(placed, component.asType()).value());
  }

  private List<PassModel.Choice> choices(TypeMirror element, Place place) {
    TypeElement type = Mirrors.classOf(element).orElse(null);
    if (type == null || type.getKind() != ElementKind.ENUM) {
      return List.of();
    }
    ClassName name = mirrors.publicName(type, place);
    boolean isDeclared = Applied.find(type, EnumDef.class).isPresent();
    List<PassModel.Choice> choices = new ArrayList<>();
    for (VariableElement constant : SourceOrder.constants(type, mirrors)) {
      String javaName = constant.getSimpleName().toString();
      boolean isSpelled = isDeclared || Applied.find(constant, Case.class).isPresent();
      choices.add(
          new PassModel.Choice(
              new Argument.EnumConstant(name, javaName),
              isSpelled ? EnumReader.spelling(constant) : kebab(javaName)));
    }
    return choices;
  }

  private String doc(String component, Declaration pass) {
    Matcher tag =
        Pattern.compile(
                "(?ms)^\\s*@param\\s+" + Pattern.quote(component) + "\\s+(.*?)(?=^\\s*@|\\z)")
            .matcher(pass.doc());
    if (tag.find()) {
      return tag.group(1).strip();
    }
    mirrors
        .reporter()
        .warning(
            Mistake.MISSING_SUMMARY,
            pass.place(),
            String.format(
                "the option '%s' has no help; add '@param %1$s ...' to the record's Javadoc",
                component));
    return "";
  }

  private static String kebab(String javaName) {
    return Names.snake(javaName).replace('_', '-');
  }
}
