package dev.opdef.ir.internal.load;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.internal.text.ExternalResource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Carries a file's {@code external_resources}, which belong to other tools, from the reader to the
 * writer. They travel as an attribute of the top op: an array of group, key and value, repeated.
 */
public final class ForeignResources {
  public static final String ATTRIBUTE = "builtin.external_resources";

  private ForeignResources() {}

  static void attach(List<ExternalResource> resources, Operation top) {
    List<Attribute> flat = new ArrayList<>();
    for (ExternalResource resource : resources) {
      flat.add(StringAttribute.of(resource.group()));
      flat.add(StringAttribute.of(resource.key()));
      flat.add(resource.value());
    }
    if (!flat.isEmpty()) {
      top.setAttribute(ATTRIBUTE, ArrayAttribute.of(flat));
    }
  }

  /** Returns the resources that an op carries: none if the attribute has another form. */
  public static List<ExternalResource> of(Operation top) {
    if (!(top.extraAttributes().get(ATTRIBUTE).orElse(null) instanceof ArrayAttribute array)
        || array.elements().size() % 3 != 0) {
      return List.of();
    }
    List<ExternalResource> resources = new ArrayList<>();
    for (Iterator<Attribute> flat = array.elements().iterator(); flat.hasNext(); ) {
      if (!(flat.next() instanceof StringAttribute group)
          || !(flat.next() instanceof StringAttribute key)) {
        return List.of();
      }
      resources.add(new ExternalResource(group.value(), key.value(), flat.next()));
    }
    return resources;
  }
}
