package dev.opdef.spirv.internal.requirement;

import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Works out the least triple for some needs. What no allowed choice meets is left unmet, for {@link
 * TripleCheck} to report.
 */
public final class TripleChoice {
  private final List<Need> needs;
  private final VceAttribute declared;
  private final Preferences preferences;
  private final Set<Capability> allowedCapabilities;
  private final Set<Extension> allowedExtensions;
  private final Version last;
  private final Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
  private final Set<Extension> extensions = EnumSet.noneOf(Extension.class);
  private Version version;

  private TripleChoice(Needs gathered, Optional<VceAttribute> target) {
    SpirvModuleOp module = gathered.module();
    declared = module.vceTriple().orElse(SpirvAttributes.vce(Version.V1_0, List.of(), List.of()));
    preferences = new Preferences(module, declared);
    needs = new ArrayList<>(gathered.all());
    gathered.ofOtherModel().stream().filter(Need::binding).forEach(needs::add);
    for (Capability capability : declared.capabilities()) {
      if (isTakenOnTrust(capability)) {
        needs.add(new Need(Availability.of(capability), false, Set.of(), module, () -> ""));
      }
    }
    allowedCapabilities =
        target
            .map(vce -> Capability.withImplied(vce.capabilities()))
            .orElse(EnumSet.allOf(Capability.class));
    allowedExtensions =
        target
            .map(vce -> Spellings.extensions(vce.extensions()))
            .orElse(EnumSet.allOf(Extension.class));
    last =
        needs.stream()
            .map(need -> need.availability().until())
            .reduce(target.map(VceAttribute::version).orElse(Version.V1_6), TripleChoice::earlier);
    version = earlier(declared.version(), last);
  }

  /** Returns the least triple, within that of a target if there is one. */
  public static VceAttribute of(Needs needs, Optional<VceAttribute> target) {
    return new TripleChoice(needs, target).choose();
  }

  /** Whether these are needed depends on values that are known only when the shader runs. */
  private static boolean isTakenOnTrust(Capability capability) {
    return capability.name().contains("_INDEXING")
        || capability == Capability.RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR
        || capability == Capability.RAY_TRACING_OPACITY_MICROMAP_KHR;
  }

  private VceAttribute choose() {
    // A later version can make earlier choices needless, so they are made again.
    Version before;
    do {
      before = version;
      capabilities.clear();
      extensions.clear();
      chooseCapabilities();
      chooseExtensions();
    } while (version != before);
    Set<Capability> implied =
        Capability.withImplied(
            capabilities.stream().flatMap(each -> each.implied().stream()).toList());
    Stream<String> unknown =
        declared.extensions().stream()
            .filter(name -> SpirvAttributes.extensionKind().ofSpelling(name).isEmpty());
    return SpirvAttributes.vce(
        version,
        capabilities.stream().filter(each -> !implied.contains(each)).toList(),
        Stream.concat(extensions.stream().map(Spellings::of), unknown).distinct().toList());
  }

  /** Decides first where there is least choice. */
  private void chooseCapabilities() {
    Set<Extension> certain = EnumSet.noneOf(Extension.class);
    for (Need need : needs) {
      if (need.availability().extensions().size() == 1) {
        certain.addAll(need.availability().extensions());
      }
    }
    for (Need need : bySize(needs, Availability::capabilities)) {
      if (!need.isEnabledBy(capabilities, certain)) {
        need.availability().capabilities().stream()
            .filter(each -> allowedCapabilities.contains(each) && canReach(each.availability()))
            .min(preferences.ofCapabilities(version))
            .or(
                () ->
                    need.availability().capabilities().stream()
                        .filter(allowedCapabilities::contains)
                        .filter(any -> need.binding())
                        .findFirst())
            .ifPresent(best -> capabilities.addAll(Capability.withImplied(List.of(best))));
      }
    }
  }

  private void chooseExtensions() {
    List<Need> all = new ArrayList<>(needs);
    Need any = needs.get(0);
    capabilities.forEach(capability -> all.addAll(any.through(capability)));
    for (Need need : bySize(all, Availability::extensions)) {
      if (!need.isReachedBy(version, extensions)) {
        reach(need.availability());
      }
    }
  }

  private void reach(Availability wanted) {
    Optional<Extension> best = usableExtensions(wanted).min(preferences.ofExtensions());
    if (isInCore(wanted) && best.map(preferences::avoids).orElse(true)) {
      raiseTo(wanted.since());
    } else if (best.isPresent()) {
      extensions.add(best.get());
      raiseTo(best.get().availability().since());
      best.get().rules(Expects.Rule.class).forEach(rule -> raiseTo(rule.since()));
    }
  }

  private boolean canReach(Availability wanted) {
    return isInCore(wanted) || usableExtensions(wanted).findAny().isPresent();
  }

  private boolean isInCore(Availability wanted) {
    return !wanted.needsExtensionIn(last) && wanted.since().compareTo(last) <= 0;
  }

  private Stream<Extension> usableExtensions(Availability wanted) {
    return wanted.extensions().stream()
        .filter(
            each ->
                allowedExtensions.contains(each)
                    && each.availability().since().compareTo(last) <= 0);
  }

  private void raiseTo(Version wanted) {
    if (wanted.compareTo(version) > 0 && wanted.compareTo(last) <= 0) {
      version = wanted;
    }
  }

  private static List<Need> bySize(List<Need> needs, Function<Availability, List<?>> choices) {
    return needs.stream()
        .sorted(Comparator.comparingInt(need -> choices.apply(need.availability()).size()))
        .toList();
  }

  private static Version earlier(Version first, Version second) {
    return first.compareTo(second) <= 0 ? first : second;
  }
}
