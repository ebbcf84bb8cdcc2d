package dev.opdef.spirv.internal.requirement;

import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Enumerant;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The names of enum cases, for triples and for messages. */
final class Spellings {
  private Spellings() {}

  static String of(Capability capability) {
    return SpirvAttributes.capabilityKind().spellingOf(capability);
  }

  static String of(Extension extension) {
    return SpirvAttributes.extensionKind().spellingOf(extension);
  }

  static String of(Version version) {
    return SpirvAttributes.versionKind().spellingOf(version);
  }

  /** Returns a capability or an extension with its noun. */
  static String described(Enumerant means) {
    return means instanceof Capability capability
        ? "capability " + of(capability)
        : "extension " + of((Extension) means);
  }

  /** Returns the published extensions among some names. */
  static Set<Extension> extensions(List<String> names) {
    Set<Extension> known = EnumSet.noneOf(Extension.class);
    names.forEach(name -> SpirvAttributes.extensionKind().ofSpelling(name).ifPresent(known::add));
    return known;
  }
}
