package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.report.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * What every declared op, type, attribute and enum has.
 *
 * @param type the annotated interface or enum
 * @param element its element, from which generated files originate
 * @param place its declaring annotation
 * @param doc its Javadoc, without the comment's marks
 * @param summary the first sentence of that, as plain text
 * @param examples its examples
 * @param specification the link to the document that defines it
 * @param inheritedFacts what each of its families in other compilations says, by binary name
 */
public record Declaration(
    ClassName type,
    TypeElement element,
    Place place,
    String doc,
    String summary,
    List<ExampleModel> examples,
    Optional<String> specification,
    Map<String, List<String>> inheritedFacts) {
  /** Returns the class that is generated for it. */
  public ClassName implementation() {
    return Names.implementation(type);
  }

  public List<String> exampleTexts() {
    return examples.stream().map(ExampleModel::text).toList();
  }

  public Optional<Deprecation> deprecation() {
    return Deprecation.of(element, doc);
  }
}
