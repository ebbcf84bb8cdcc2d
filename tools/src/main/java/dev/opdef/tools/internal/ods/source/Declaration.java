package dev.opdef.tools.internal.ods.source;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The content of one file.
 *
 * @param origin names what gives way if the compiler refuses this file
 * @param header the code that opens it, up to the brace
 * @param body the code that follows the members, one level in
 */
public record Declaration(
    String origin,
    JavaClass type,
    Doc doc,
    List<Use> annotations,
    String header,
    List<Member> members,
    List<String> body) {

  /** The simple name of a package's declaration. */
  public static final String PACKAGE = "package-info";

  public static Declaration ofInterface(
      String origin,
      JavaClass type,
      Doc doc,
      List<Use> annotations,
      List<JavaClass> supertypes,
      List<Member> members) {
    String header =
        "public interface "
            + type.simpleName()
            + " extends "
            + supertypes.stream().map(JavaClass::toString).collect(Collectors.joining(", "));
    return new Declaration(origin, type, doc, annotations, header, members, List.of());
  }

  /** Returns a declaration that has no members of the language's. */
  public static Declaration of(
      String origin,
      JavaClass type,
      Doc doc,
      List<Use> annotations,
      String header,
      List<String> body) {
    return new Declaration(origin, type, doc, annotations, header, List.of(), body);
  }

  public static Declaration ofPackage(String origin, String name, Doc doc, List<Use> annotations) {
    return of(origin, new JavaClass(name, PACKAGE), doc, annotations, "", List.of());
  }

  public boolean isPackage() {
    return type.simpleName().equals(PACKAGE);
  }

  public boolean has(Class<? extends Annotation> annotation) {
    return annotations.stream().anyMatch(use -> use.is(annotation));
  }
}
