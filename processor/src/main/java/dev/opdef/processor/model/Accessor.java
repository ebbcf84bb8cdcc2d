package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.report.Place;
import java.util.List;
import java.util.Optional;

/**
 * The method that declares a member.
 *
 * @param method its name
 * @param returnType what it returns
 * @param constant the name of the member's field in the generated class
 * @param doc its Javadoc, or that of the method that it overrides
 * @param annotations those of all its declarations
 */
public record Accessor(
    String method,
    TypeName returnType,
    String constant,
    String doc,
    List<ClassName> annotations,
    Place place) {
  public Optional<Deprecation> deprecation() {
    return Deprecation.of(place.element(), doc);
  }
}
