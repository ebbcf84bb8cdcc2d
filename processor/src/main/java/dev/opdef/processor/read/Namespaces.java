package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.PassDef;
import dev.opdef.dsl.RuleSetDef;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.Namespace;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Finds the dialect, the instruction set and the rest that a declaration takes from around it. */
final class Namespaces {
  private static final Pattern PREFIX = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_]+(\\.[A-Za-z0-9_]+)*");

  /** The generic form has an op's name in quotes, where a hyphen does no harm. */
  private static final Pattern QUOTED_NAME = Pattern.compile("[A-Za-z0-9_]+([.-][A-Za-z0-9_]+)*");

  private static final Pattern MNEMONIC = Pattern.compile("(?![0-9])" + NAME.pattern());

  private record Search(TypeElement type, Class<? extends Annotation> annotation) {}

  private final Mirrors mirrors;

  /** Each op asks the same many times, and javac is slow to find a package by its name. */
  private final Map<Search, Optional<Applied>> searches = new HashMap<>();

  Namespaces(Mirrors mirrors) {
    this.mirrors = mirrors;
  }

  /**
   * Looks on a type, its supertypes, the types around it, its packages and then its supertypes'.
   */
  private Optional<Applied> nearest(TypeElement type, Class<? extends Annotation> annotation) {
    return searches.computeIfAbsent(new Search(type, annotation), key -> search(type, annotation));
  }

  private Optional<Applied> search(TypeElement type, Class<? extends Annotation> annotation) {
    Optional<Applied> found = onOrAround(type, annotation).or(() -> inPackages(type, annotation));
    for (TypeElement family : Hierarchy.linearize(type)) {
      found = found.or(() -> inPackages(family, annotation));
    }
    return found;
  }

  /** Looks as {@link #nearest} does, and then on the types around each supertype. */
  private Optional<Applied> inherited(TypeElement type, Class<? extends Annotation> annotation) {
    return nearest(type, annotation)
        .or(
            () ->
                Hierarchy.linearize(type).stream()
                    .flatMap(family -> onOrAround(family, annotation).stream())
                    .reduce((general, specific) -> specific));
  }

  private static Optional<Applied> onOrAround(
      TypeElement type, Class<? extends Annotation> annotation) {
    for (Element each = type;
        each instanceof TypeElement around;
        each = each.getEnclosingElement()) {
      List<Applied> all =
          Hierarchy.linearize(around).stream().flatMap(one -> Applied.on(one).stream()).toList();
      Optional<Applied> found = Applied.last(all, annotation);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Applied> inPackages(TypeElement type, Class<? extends Annotation> annotation) {
    String name = mirrors.elements().getPackageOf(type).getQualifiedName().toString();
    for (; !name.isEmpty(); name = name.substring(0, Math.max(name.lastIndexOf('.'), 0))) {
      for (PackageElement found : packagesNamed(name)) {
        Optional<Applied> applied = Applied.find(found, annotation);
        if (applied.isPresent()) {
          return applied;
        }
      }
    }
    return Optional.empty();
  }

  private Set<? extends PackageElement> packagesNamed(String name) {
    PackageElement only = mirrors.elements().getPackageElement(name);
    return only != null ? Set.of(only) : mirrors.elements().getAllPackageElements(name);
  }

  /** The type around a family counts only where nothing nearer names a dialect. */
  private Optional<Applied> dialectAnnotation(TypeElement type) {
    return nearest(dialectMember(type, nearest(type, InstructionSet.class)), Dialect.class)
        .or(
            () ->
                inherited(
                    dialectMember(type, inherited(type, InstructionSet.class)), Dialect.class));
  }

  /** Returns the type that an instruction set takes its dialect from, or else {@code type}. */
  private static TypeElement dialectMember(TypeElement type, Optional<Applied> instructionSet) {
    return instructionSet
        .map(set -> set.typeElement("dialect"))
        .filter(named -> !Mirrors.is(named.asType(), ClassName.get(Void.class)))
        .orElse(type);
  }

  Optional<String> dialectName(TypeElement type) {
    return dialectAnnotation(type).map(found -> found.string("name"));
  }

  /** An heir that is in another dialect does not join the instruction set around its family. */
  private Optional<Applied> instructionSetAnnotation(TypeElement type) {
    return nearest(type, InstructionSet.class)
        .or(
            () ->
                inherited(type, InstructionSet.class)
                    .filter(
                        set ->
                            dialectName((TypeElement) set.place().element())
                                .equals(dialectName(type))));
  }

  Namespace dialectOf(TypeElement type, Place place) {
    Optional<Applied> dialect = dialectAnnotation(type);
    if (dialect.isEmpty()) {
      mirrors.error(
          Mistake.MISSING_DIALECT,
          place,
          type.getSimpleName()
              + " is in no dialect; put @Dialect on a supertype, an enclosing type or the package");
      return new Namespace(
          "", "", List.of(), "Unknown", "", Optional.empty(), false, false, false, List.of());
    }
    return namespace(dialect.get(), "name", "formerNames", "");
  }

  Optional<Namespace> instructionSetOf(TypeElement type) {
    String dialect = dialectName(type).orElse("");
    return instructionSetAnnotation(type)
        .map(set -> namespace(set, "prefix", "formerPrefixes", dialect));
  }

  private Namespace namespace(
      Applied applied, String prefixElement, String formerElement, String outer) {
    String prefix =
        checked(applied, prefixElement, PREFIX, "letters, digits and '_', and no digit first");
    String javaName = applied.string("javaName");
    if (javaName.isEmpty() || !SourceVersion.isIdentifier(javaName)) {
      if (!javaName.isEmpty()) {
        mirrors.error(
            Mistake.BAD_NAME, applied.place("javaName"), "'" + javaName + "' is no Java name");
      }
      javaName =
          PREFIX.matcher(prefix).matches() ? Names.upperCamel(outer + "." + prefix) : "Unknown";
    }
    Element carrier = applied.place().element();
    boolean local = mirrors.inSource().test(carrier);
    return new Namespace(
        applied.string("name"),
        prefix,
        applied.strings(formerElement),
        javaName,
        local ? mirrors.doc(carrier) : "",
        Optional.of(mirrors.elements().getPackageOf(carrier).getQualifiedName().toString())
            .filter(name -> local),
        applied.is(Dialect.class) && applied.flag("keepsUnknown"),
        applied.is(Dialect.class) && applied.flag("partial"),
        applied.flag("standard"),
        applied.is(Dialect.class) ? constantOps(applied) : List.of());
  }

  private List<String> constantOps(Applied dialect) {
    List<String> names = new ArrayList<>();
    for (AnnotationValue value : dialect.list("constants")) {
      TypeElement type = dialect.typeElement(value);
      if (Applied.find(type, Op.class).isPresent()
          && Hierarchy.linearize(type).stream()
              .flatMap(each -> TraitReader.expanded(each).stream())
              .anyMatch(trait -> trait.is(ConstantLike.class))) {
        names.add(opRef(type, dialect.place(value)).name());
      } else {
        mirrors.error(
            Mistake.BAD_DECLARATION,
            dialect.place(value),
            type.getSimpleName() + " cannot make constants: it is no @Op that is @ConstantLike");
      }
    }
    return List.copyOf(names);
  }

  /** Returns the {@code name} element of an op. */
  String opName(TypeElement type, Applied op) {
    boolean hasSyntax =
        Hierarchy.linearize(type).stream()
            .flatMap(each -> Applied.on(each).stream())
            .anyMatch(each -> each.is(Format.class) || each.is(Syntax.class));
    String name =
        checked(op, "name", hasSyntax ? NAME : QUOTED_NAME, "letters, digits, '_' and inner dots");
    String bare = name;
    for (String prefix : prefixes(type)) {
      bare = bare.startsWith(prefix) ? bare.substring(prefix.length()) : bare;
    }
    if (!bare.equals(name)) {
      mirrors.error(
          Mistake.BAD_NAME,
          op.place("name"),
          String.format(
              "this op would be '%s%s'; write name = \"%s\"",
              String.join("", prefixes(type)), name, bare));
    }
    return name;
  }

  /** Returns what the dialect, and then the instruction set, put before an op's name. */
  private List<String> prefixes(TypeElement type) {
    return Stream.of(
            dialectName(type).map(name -> name + "."),
            instructionSetAnnotation(type).map(set -> set.string("prefix") + "."))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Returns the {@code name} element of a type, an attribute or an enum. */
  String mnemonic(Applied declared) {
    return checked(
        declared, "name", MNEMONIC, "letters, digits, '_' and inner dots, and no digit first");
  }

  /** Returns the {@code alias} element of a type or an attribute. */
  Optional<String> alias(Applied declared) {
    String alias = declared.string("alias");
    if (!alias.isEmpty() && !PREFIX.matcher(alias).matches()) {
      mirrors.error(
          Mistake.BAD_NAME,
          declared.place("alias"),
          "'" + alias + "' cannot be an alias; use letters, digits and '_', and no digit first");
    }
    return Optional.of(alias).filter(given -> !given.isEmpty());
  }

  private String checked(Applied applied, String element, Pattern form, String rule) {
    List<AnnotationValue> names = new ArrayList<>(applied.list(element));
    Stream.of("formerNames", "formerPrefixes")
        .filter(applied.values()::containsKey)
        .forEach(former -> names.addAll(applied.list(former)));
    for (AnnotationValue value : names) {
      String name = applied.as(value, String.class);
      if (!form.matcher(name).matches()) {
        mirrors.error(
            Mistake.BAD_NAME,
            applied.place(value),
            "'" + name + "' cannot be written in MLIR text; use " + rule);
      }
    }
    return applied.string(element);
  }

  /** Returns an op's full name, or a family's simple one. */
  Argument.OpRef opRef(TypeElement type, Place place) {
    if (type.getKind() != ElementKind.INTERFACE) {
      mirrors.error(
          Mistake.BAD_RULE, place, type.getSimpleName() + " is neither an op nor a family");
    }
    String name = opName(type).orElse(type.getSimpleName().toString());
    return new Argument.OpRef(mirrors.publicName(type, place), name);
  }

  /** Returns the name by which text knows an op. */
  Optional<String> opName(TypeElement type) {
    return Applied.find(type, Op.class)
        .map(op -> String.join("", prefixes(type)) + op.string("name"));
  }

  /** Returns the name by which text knows a declared type or attribute. */
  Optional<String> declaredName(TypeElement type) {
    return Applied.find(type, TypeDef.class)
        .or(() -> Applied.find(type, AttrDef.class))
        .flatMap(
            def ->
                dialectName(type)
                    .map(
                        dialect ->
                            (def.is(TypeDef.class) ? "!" : "#")
                                + dialect
                                + "."
                                + def.string("name")));
  }

  /** Reads what all declarations have. */
  Declaration declaration(TypeElement type, Applied applied) {
    String doc = mirrors.inSource().test(type) ? mirrors.doc(type) : "";
    List<String> kinds =
        Stream.of(Op.class, TypeDef.class, AttrDef.class, EnumDef.class, PassDef.class)
            .flatMap(kind -> Applied.find(type, kind).stream())
            .map(Applied::name)
            .toList();
    if (kinds.size() > 1) {
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.place(),
          type.getSimpleName() + " cannot be both " + String.join(" and ", kinds));
    }
    String name = applied.string("name");
    return new Declaration(
        mirrors.publicName(type, applied.place()),
        type,
        applied.place(),
        doc,
        DocScanner.summary(doc),
        ExampleReader.read(type, mirrors),
        specification(type, applied).map(link -> SpecificationLinks.of(link, type, applied, name)),
        Facts.inheritedBy(type, mirrors));
  }

  /** The document that defines a dialect knows nothing of the passes and rules beside it. */
  private Optional<Applied> specification(TypeElement type, Applied declaring) {
    return declaring.is(PassDef.class) || declaring.is(RuleSetDef.class)
        ? Applied.find(type, Specification.class)
        : inherited(type, Specification.class);
  }

  /**
   * Reads an op, a type or an attribute, which is a documented interface that extends {@code root}.
   */
  Declaration interfaceDeclaration(TypeElement type, Applied applied, ClassName root) {
    Declaration declaration = declaration(type, applied);
    if (type.getKind() != ElementKind.INTERFACE
        || !type.getTypeParameters().isEmpty()
        || type.getModifiers().contains(Modifier.SEALED)
        || !mirrors.extendsClass(type.asType(), root)) {
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.place(),
          applied.name()
              + " belongs on an interface that extends "
              + root.simpleName()
              + ", is not sealed and has no type parameters");
    }
    requireSummary(declaration);
    return declaration;
  }

  void requireSummary(Declaration declaration) {
    if (declaration.summary().isEmpty()) {
      reportNoSummary(declaration.element(), declaration.place());
    }
  }

  private void reportNoSummary(TypeElement type, Place place) {
    String problem = type.getSimpleName() + " has no summary; ";
    if (DocComments.hasDescription(type, mirrors)) {
      mirrors
          .reporter()
          .warning(
              Mistake.MISSING_SUMMARY,
              place,
              problem + "its comment shows no text, and inherits none");
    } else {
      mirrors.error(
          Mistake.MISSING_SUMMARY,
          place,
          problem + "add a /** comment */ whose first sentence says what it is");
    }
  }
}
