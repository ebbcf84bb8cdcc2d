package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Syntax;
import dev.opdef.processor.check.FormatBindings;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatReader;
import dev.opdef.processor.format.FormatSource;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TypeRelations;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Reads how one declaration is written: its format, or its hand-written syntax. */
final class SyntaxReader {
  private final Mirrors mirrors;
  private final Hierarchy hierarchy;

  SyntaxReader(Mirrors mirrors, Hierarchy hierarchy) {
    this.mirrors = mirrors;
    this.hierarchy = hierarchy;
  }

  private Optional<Applied> mostSpecific() {
    Optional<Applied> found = Optional.empty();
    for (TypeElement type : hierarchy.types()) {
      Optional<Applied> format = Applied.find(type, Format.class);
      Optional<Applied> syntax = Applied.find(type, Syntax.class);
      if (format.isPresent() && syntax.isPresent()) {
        mirrors.error(
            Mistake.BAD_DECLARATION,
            syntax.get().place(),
            "give either @Format or @Syntax, not both");
      }
      if (format.isPresent() || syntax.isPresent()) {
        found = format.or(() -> syntax);
      }
    }
    return found;
  }

  /**
   * Reads an op's syntax.
   *
   * @param relations what the traits say of types; empty if they have mistakes of their own
   */
  SyntaxModel ofOp(
      List<MemberModel> members, Optional<TypeRelations> relations, Optional<Inference> inference) {
    Optional<Applied> applied = mostSpecific();
    if (applied.isEmpty()) {
      return new SyntaxModel.Generic();
    }
    if (applied.get().is(Syntax.class)) {
      return handWrittenSyntax(applied.get(), Ir.OP_SYNTAX);
    }
    FormatSource source = sourceOf(applied.get());
    Optional<List<FormatElement>> elements = parse(source, applied, members, true);
    if (elements.isEmpty()) {
      return new SyntaxModel.Generic();
    }
    FormatBindings bindings =
        FormatBindings.ofOp(source, elements.get(), members, mirrors.reporter());
    return relations
        .<SyntaxModel>map(known -> bindings.withTypes(known, inference))
        .orElseGet(SyntaxModel.Generic::new);
  }

  /** Reads the syntax of a type or attribute, which by default is its parameters in brackets. */
  SyntaxModel ofParameterized(List<MemberModel> parameters, Place place) {
    Optional<Applied> applied = mostSpecific();
    if (applied.filter(found -> found.is(Syntax.class)).isPresent()) {
      return handWrittenSyntax(applied.get(), Ir.BODY_SYNTAX);
    }
    FormatSource source =
        applied
            .map(SyntaxReader::sourceOf)
            .orElse(
                new FormatSource(
                    parameters.isEmpty() ? "" : "`<` params `>`", place, false, false));
    if (source.ambiguous()) {
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.orElseThrow().place("ambiguous"),
          "only an op's format can be ambiguous: a type or attribute has no generic form to fall back on");
    }
    if (source.typesAsDefined()) {
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.orElseThrow().place("typesAsDefined"),
          "typesAsDefined is about operands, which only an op has; leave it out");
    }
    List<FormatElement> elements = parse(source, applied, parameters, false).orElse(null);
    if (elements == null) {
      return new SyntaxModel.Generic();
    }
    FormatBindings.ofParameters(
        source,
        elements,
        parameters,
        ParameterizedModel.selfType(hierarchy.families(), parameters, elements),
        mirrors.reporter());
    return new SyntaxModel.Formatted(source, elements, List.of(), false);
  }

  private static FormatSource sourceOf(Applied format) {
    return new FormatSource(
        format.string("value"),
        format.place("value"),
        format.flag("ambiguous"),
        format.flag("typesAsDefined"));
  }

  private SyntaxModel handWrittenSyntax(Applied applied, ClassName generic) {
    return new SyntaxModel.HandWritten(
        handWritten(applied, generic),
        Applied.find(applied.typeElement("value"), Lossless.class).isPresent());
  }

  private Optional<List<FormatElement>> parse(
      FormatSource source, Optional<Applied> format, List<MemberModel> members, boolean ofOp) {
    List<TypeElement> owners = new ArrayList<>(hierarchy.types());
    format.ifPresent(
        applied -> applied.list("custom").forEach(each -> owners.add(applied.typeElement(each))));
    Collections.reverse(owners);
    CustomMethods customs =
        new CustomMethods(mirrors, source, owners, ClassName.get(hierarchy.subject()), ofOp);
    return new FormatReader(source, ofOp, members, customs, mirrors.reporter()).parse();
  }

  /**
   * Returns the class that an annotation names, which implements {@code generic} of the subject.
   */
  ClassName handWritten(Applied applied, ClassName generic) {
    return handWritten(applied, "value", generic);
  }

  /** As {@link #handWritten(Applied, ClassName)}, for any element of the annotation. */
  ClassName handWritten(Applied applied, String element, ClassName generic) {
    TypeElement type = applied.typeElement(element);
    TypeMirror subject = hierarchy.subject().asType();
    boolean makesSubject =
        List.of(Ir.BODY_SYNTAX, Ir.COMPACT_ENCODING, Ir.TYPE_ENCODING).contains(generic);
    mirrors
        .inheritedArgument(type.asType(), generic)
        .filter(
            served ->
                makesSubject
                    ? !mirrors.types().isSameType(subject, served)
                    : !mirrors.types().isAssignable(subject, served))
        .ifPresent(
            served ->
                mirrors.error(
                    Mistake.BAD_RULE,
                    applied.place(element),
                    type.getSimpleName()
                        + " serves "
                        + Mirrors.shown(TypeName.get(served))
                        + ", not "
                        + hierarchy.subject().getSimpleName()));
    return mirrors.instantiable(type, generic, applied.place(element));
  }
}
