package dev.opdef.processor.read;

import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.PassDef;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.javadoc.InlineTag;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;

/** Makes the link tags of one element's comment lead to the entries of what they name. */
record LinkTags(Element element, Mirrors mirrors) {
  /** Returns {@code doc} with a mention for each link to a declaration that has no label. */
  String fillIn(String doc) {
    return InlineTag.replaceAll(
        doc,
        "link",
        content -> typeNamed(content).flatMap(this::mention).orElse("{@link " + content + "}"));
  }

  /** A package's comment is a tour of its Java as well, so there the Java names stay. */
  private Optional<String> mention(TypeElement type) {
    boolean inJava = element.getKind() == ElementKind.PACKAGE;
    return nameOf(type)
        .map(name -> inJava ? type.getSimpleName().toString() : name)
        .map(name -> DocScanner.mention(type.getQualifiedName().toString(), name));
  }

  private Optional<String> nameOf(TypeElement type) {
    Namespaces namespaces = new Namespaces(mirrors);
    return namespaces
        .opName(type)
        .or(() -> namespaces.declaredName(type))
        .or(() -> Applied.find(type, PassDef.class).map(pass -> "--" + pass.string("name")))
        .or(() -> Applied.find(type, EnumDef.class).map(def -> type.getSimpleName().toString()));
  }

  /** A processor cannot see imports, and a guess at them could name the wrong op. */
  private Optional<TypeElement> typeNamed(String name) {
    Stream<String> scopes =
        Stream.iterate(element, Objects::nonNull, Element::getEnclosingElement)
            .filter(
                each -> each instanceof QualifiedNameable && each.getKind() != ElementKind.MODULE)
            .map(scope -> ((QualifiedNameable) scope).getQualifiedName() + "." + name);
    return Stream.concat(scopes, Stream.of(name))
        .filter(SourceVersion::isName)
        .map(mirrors.elements()::getTypeElement)
        .filter(Objects::nonNull)
        .findFirst();
  }
}
