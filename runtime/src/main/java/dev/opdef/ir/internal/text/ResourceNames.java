package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The names under which one file holds the blobs that its attributes refer to. */
public final class ResourceNames {
  private final Map<String, Optional<ResourceBlob>> blobs = new LinkedHashMap<>();

  /** Returns the name to write. Different blobs of one name, as from two files, are told apart. */
  public String nameOf(DenseResourceAttribute resource) {
    String name = resource.name();
    for (int suffix = 1; ; suffix++) {
      Optional<ResourceBlob> earlier = blobs.get(name);
      if (!blobs.containsKey(name)) {
        blobs.put(name, resource.blob());
        return name;
      }
      if (resource.blob().equals(earlier)) {
        return name;
      }
      name = resource.name() + "_" + suffix;
    }
  }

  /** Returns the blobs by name, in the order of their first use. An elided one is empty. */
  public Map<String, Optional<ResourceBlob>> blobs() {
    return Collections.unmodifiableMap(blobs);
  }
}
