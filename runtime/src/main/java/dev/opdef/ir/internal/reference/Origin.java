package dev.opdef.ir.internal.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where an entry comes from.
 *
 * @param javaType the canonical name of its declaration
 * @param specification the link to the document that defines it
 */
public record Origin(String javaType, Optional<String> specification) {
  /** Returns the line that ends the entry, in which the Java type links to {@code url}. */
  public Part line(Optional<String> url) {
    Span type = new Span.Code(javaType);
    List<Span> line = new ArrayList<>();
    line.add(new Span.Words("Declared by "));
    line.add(url.<Span>map(target -> new Span.Link(target, List.of(type))).orElse(type));
    line.add(new Span.Words("."));
    if (specification.isPresent()) {
      line.add(new Span.Words(" See the "));
      line.add(new Span.Link(specification.get(), List.of(new Span.Words("specification"))));
      line.add(new Span.Words("."));
    }
    return new Part.Paragraph(line);
  }
}
