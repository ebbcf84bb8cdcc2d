package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.Attribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An entry under {@code external_resources}, which belongs to some other tool and is passed on.
 *
 * @param group the name of the tool's section
 * @param key the name of the entry
 * @param value a string attribute or a boolean
 */
public record ExternalResource(String group, String key, Attribute value) {
  /** Returns resources by the names of their groups, in the order in which those first come. */
  public static Map<String, List<ExternalResource>> byGroup(List<ExternalResource> external) {
    Map<String, List<ExternalResource>> groups = new LinkedHashMap<>();
    for (ExternalResource resource : external) {
      groups.computeIfAbsent(resource.group(), group -> new ArrayList<>()).add(resource);
    }
    return groups;
  }
}
