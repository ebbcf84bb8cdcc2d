package dev.opdef.spirv.availability;

import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * What a module must declare to use an op or a value of an enum.
 *
 * @param capabilities the capabilities of which it needs one; no need if empty
 * @param extensions the extensions of which it needs one, unless its version makes them needless
 * @param since the first version that has the feature; 1.0 for one that only extensions bring
 * @param until the last version that has the feature
 */
public record Availability(
    List<Capability> capabilities, List<Extension> extensions, Version since, Version until) {
  /** Needs nothing. */
  public static final Availability ALWAYS = of();

  /** How to read the reference's table of them. */
  static final String CAPTION =
      "Each row that applies needs one of its capabilities, and its version or one of its"
          + " extensions.";

  /** Copies the lists. */
  public Availability {
    capabilities = List.copyOf(capabilities);
    extensions = List.copyOf(extensions);
  }

  /** Needs one of some capabilities. */
  public static Availability of(Capability... capabilities) {
    return new Availability(List.of(capabilities), List.of(), Version.V1_0, Version.V1_6);
  }

  /** Returns this with another first version. */
  public Availability since(Version first) {
    return new Availability(capabilities, extensions, first, until);
  }

  /** Returns this with another last version. */
  public Availability until(Version last) {
    return new Availability(capabilities, extensions, since, last);
  }

  /** Returns this with other extensions. */
  public Availability through(Extension... anyOf) {
    return new Availability(capabilities, List.of(anyOf), since, until);
  }

  /** Returns whether a module of some version needs one of the extensions. */
  public boolean needsExtensionIn(Version version) {
    return !extensions.isEmpty() && (since == Version.V1_0 || version.compareTo(since) < 0);
  }

  /** Returns whether some capabilities, with the implied ones among them, are enough. */
  public boolean isEnabledBy(Set<Capability> declared) {
    return capabilities.isEmpty() || !Collections.disjoint(declared, capabilities);
  }
}
