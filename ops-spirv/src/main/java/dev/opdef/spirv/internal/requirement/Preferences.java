package dev.opdef.spirv.internal.requirement;

import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.rule.ModuleConditions;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Ranks the capabilities or extensions of which any one would do. */
final class Preferences {
  /** Who stands behind a feature, the widest first. */
  private enum Backing {
    CORE,
    KHR,
    EXT,
    /** Tools, which are no matter of the device. */
    GOOGLE,
    VENDOR
  }

  /** Each brings execution models of its own. */
  private static final Set<Capability> STAGES =
      EnumSet.of(
          Capability.GEOMETRY,
          Capability.TESSELLATION,
          Capability.MESH_SHADING_EXT,
          Capability.MESH_SHADING_NV,
          Capability.RAY_TRACING_KHR,
          Capability.RAY_TRACING_NV);

  private final Set<Capability> declaredCapabilities = EnumSet.noneOf(Capability.class);
  private final Set<Extension> declaredExtensions;
  private final Set<Capability> otherStages = EnumSet.copyOf(STAGES);
  private final Set<Capability> otherClient;

  Preferences(SpirvModuleOp module, VceAttribute declared) {
    declaredCapabilities.addAll(Capability.withImplied(declared.capabilities()));
    declaredExtensions = Spellings.extensions(declared.extensions());
    Stages.of(module)
        .forEach(model -> model.availability().capabilities().forEach(otherStages::remove));
    otherClient =
        new ModuleConditions.IsShader().holdsFor(module)
            ? EnumSet.of(Capability.KERNEL, Capability.ADDRESSES)
            : EnumSet.of(Capability.SHADER);
  }

  /** Puts the best capability for a module of some version first. */
  Comparator<Capability> ofCapabilities(Version version) {
    return Comparator.<Capability, Boolean>comparing(each -> !declaredCapabilities.contains(each))
        .thenComparing(
            each -> !Collections.disjoint(Capability.withImplied(List.of(each)), otherClient))
        .thenComparing(otherStages::contains)
        .thenComparing(each -> backingOf(each) == Backing.VENDOR)
        .thenComparing(each -> firstVersionOf(each).compareTo(version) > 0)
        .thenComparing(Preferences::backingOf);
  }

  /** Puts the best extension first. */
  Comparator<Extension> ofExtensions() {
    return Comparator.<Extension, Boolean>comparing(each -> !declaredExtensions.contains(each))
        .thenComparing(Preferences::backingOf);
  }

  /** Returns whether a later version is a smaller thing to ask than an extension. */
  boolean avoids(Extension extension) {
    return backingOf(extension) == Backing.VENDOR && !declaredExtensions.contains(extension);
  }

  /** Returns the first version that can have a capability, if only through an extension. */
  static Version firstVersionOf(Capability capability) {
    Availability own = capability.availability();
    return own.extensions().stream()
        .map(extension -> extension.availability().since())
        .min(Comparator.naturalOrder())
        .orElse(own.since());
  }

  private static Backing backingOf(Capability capability) {
    Availability own = capability.availability();
    return own.needsExtensionIn(Version.V1_6)
        ? Collections.min(own.extensions().stream().map(Preferences::backingOf).toList())
        : Backing.CORE;
  }

  private static Backing backingOf(Extension extension) {
    return Stream.of(Backing.KHR, Backing.EXT, Backing.GOOGLE)
        .filter(each -> extension.name().startsWith("SPV_" + each + "_"))
        .findFirst()
        .orElse(Backing.VENDOR);
  }
}
