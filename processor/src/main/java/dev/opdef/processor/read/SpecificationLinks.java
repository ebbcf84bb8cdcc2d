package dev.opdef.processor.read;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Op;
import dev.opdef.processor.model.Names;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Works out where a specification defines a declaration. */
final class SpecificationLinks {
  private SpecificationLinks() {}

  /**
   * Returns the link of one declaration.
   *
   * @param declaring the annotation that declares it
   * @param name its name without prefixes
   */
  static String of(Applied specification, TypeElement type, Applied declaring, String name) {
    String document = specification.string("value");
    String url =
        Applied.find(type, Anchor.class)
            .map(own -> own.string("value"))
            .or(
                () ->
                    Optional.of(specification.string("opAnchor"))
                        .filter(anchor -> declaring.is(Op.class) && !anchor.isEmpty()))
            .map(
                anchor -> document.replaceFirst("#.*", "") + (anchor.isEmpty() ? "" : "#" + anchor))
            .orElse(document);
    String lowercase = name.toLowerCase(Locale.ROOT);
    return url.replace("{name}", name)
        .replace("{lowercase}", lowercase)
        .replace("{uppercase}", name.toUpperCase(Locale.ROOT))
        .replace("{snake}", Names.snake(name))
        .replace("{letters}", lowercase.replaceAll("[^a-z0-9]", ""))
        .replace("{suffixed}", name.replaceFirst("(.*)\\.(.*)", "$2$1"))
        .replace("{class}", type.getSimpleName().toString().toLowerCase(Locale.ROOT))
        .replace(
            "{opcode}",
            declaring.values().containsKey("opcode") ? declaring.integer("opcode") + "" : "");
  }
}
