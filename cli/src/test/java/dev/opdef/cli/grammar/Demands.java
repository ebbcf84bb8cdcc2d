package dev.opdef.cli.grammar;

import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts requirements in a form that can be compared. That leaves out what only one side knows, and
 * does not tell whether an extension is stated on a feature or on its capability.
 */
final class Demands {
  /**
   * What a feature asks of a module.
   *
   * @param capabilities those of which it needs one
   * @param extensions for each version that lacks the feature, those that bring it
   */
  record Demand(Set<Capability> capabilities, Map<Version, Set<Extension>> extensions) {}

  private final Set<Capability> sharedCapabilities = EnumSet.noneOf(Capability.class);
  private final Set<Extension> sharedExtensions = EnumSet.noneOf(Extension.class);

  Demands(Grammar core) {
    for (Grammar.Entry entry : core.values("Capability").orElseThrow()) {
      SpirvAttributes.capabilityKind().ofNumber(entry.number()).ifPresent(sharedCapabilities::add);
    }
    Stream.concat(
            core.instructions().stream(),
            core.kinds().stream()
                .flatMap(kind -> Stream.ofNullable(kind.enumerants()))
                .flatMap(List::stream))
        .forEach(entry -> sharedExtensions.addAll(stated(entry).extensions()));
  }

  private static Availability stated(Grammar.Entry entry) {
    return new Availability(
        entry.capabilities().stream()
            .flatMap(name -> SpirvAttributes.capabilityKind().ofSpelling(name).stream())
            .toList(),
        entry.extensions().stream()
            .flatMap(name -> SpirvAttributes.extensionKind().ofSpelling(name).stream())
            .toList(),
        version(entry.version()).orElse(Version.V1_0),
        version(entry.lastVersion()).orElse(Version.V1_6));
  }

  private static Optional<Version> version(@Nullable String number) {
    return SpirvAttributes.versionKind().ofSpelling("v" + number);
  }

  /** A grammar leaves it unsaid that a capability's extension brings its features early. */
  Demand of(Grammar.Entry entry) {
    Availability stated = stated(entry);
    if (!stated.extensions().isEmpty() || stated.since() == Version.V1_0) {
      return of(stated);
    }
    Extension[] early =
        stated.capabilities().stream()
            .map(Capability::availability)
            .filter(each -> each.since() == stated.since())
            .flatMap(each -> each.extensions().stream())
            .toArray(Extension[]::new);
    return of(stated.through(early));
  }

  Demand of(Availability feature) {
    Set<Capability> capabilities = shared(feature.capabilities(), sharedCapabilities);
    Map<Version, Set<Extension>> extensions = new EnumMap<>(Version.class);
    for (Version version : Version.values()) {
      lacking(feature, version)
          .or(() -> lackingAll(capabilities, version))
          .ifPresent(ways -> extensions.put(version, ways));
    }
    return new Demand(capabilities, extensions);
  }

  private Optional<Set<Extension>> lacking(Availability feature, Version version) {
    if (feature.needsExtensionIn(version)) {
      return Optional.of(shared(feature.extensions(), sharedExtensions));
    }
    boolean isWithin =
        version.compareTo(feature.since()) >= 0 && version.compareTo(feature.until()) <= 0;
    return isWithin ? Optional.empty() : Optional.of(Set.of());
  }

  private Optional<Set<Extension>> lackingAll(Set<Capability> capabilities, Version version) {
    List<Set<Extension>> ways =
        capabilities.stream()
            .flatMap(each -> lacking(each.availability(), version).stream())
            .toList();
    return ways.isEmpty() || ways.size() < capabilities.size()
        ? Optional.empty()
        : Optional.of(ways.stream().flatMap(Set::stream).collect(Collectors.toSet()));
  }

  private static <T> Set<T> shared(List<T> stated, Set<T> known) {
    return stated.stream().filter(known::contains).collect(Collectors.toSet());
  }
}
