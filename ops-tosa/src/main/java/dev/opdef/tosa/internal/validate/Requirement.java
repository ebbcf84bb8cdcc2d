package dev.opdef.tosa.internal.validate;

import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TargetEnv;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a target must offer.
 *
 * @param since the least version
 * @param profiles the profiles of which it needs any one, if there are any
 * @param extensions the extensions of which it needs all
 */
record Requirement(SpecificationVersion since, List<Profile> profiles, List<Extension> extensions) {
  boolean isMetBy(TargetEnv target) {
    return hasVersion(target) && hasProfile(target) && hasExtensions(target);
  }

  boolean hasVersion(TargetEnv target) {
    return since.compareTo(target.specificationVersion()) <= 0;
  }

  boolean hasProfile(TargetEnv target) {
    return profiles.isEmpty() || !Collections.disjoint(profiles, target.profiles());
  }

  boolean hasExtensions(TargetEnv target) {
    return target.extensions().containsAll(extensions);
  }

  /**
   * Says what a target lacks that meets none of the alternatives. It speaks of profiles while no
   * alternative has its profile, and otherwise of extensions.
   */
  static String explain(List<Requirement> alternatives, TargetEnv target) {
    List<Requirement> withProfiles =
        alternatives.stream().filter(each -> !each.profiles.isEmpty()).toList();
    boolean ofProfiles =
        !withProfiles.isEmpty()
            && withProfiles.stream()
                .noneMatch(each -> each.hasVersion(target) && each.hasProfile(target));
    Stream<String> parts =
        ofProfiles
            ? withProfiles.stream().map(each -> each.unmet(target, each.missingProfiles(target)))
            : alternatives.stream()
                .filter(each -> !each.extensions.isEmpty() || each.profiles.isEmpty())
                .map(each -> each.unmet(target, each.missingExtensions(target)));
    return parts
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("OR ", "", "to be specified in the target environment"));
  }

  private String unmet(TargetEnv target, String names) {
    if (hasVersion(target)) {
      return names;
    }
    return "requires specification version compatible with "
        + Spellings.of(since)
        + " (got "
        + Spellings.of(target.specificationVersion())
        + ") "
        + (names.isEmpty() ? "" : "and " + names);
  }

  private String missingProfiles(TargetEnv target) {
    return hasProfile(target) ? "" : names("any", profiles.stream().map(Spellings::of));
  }

  private String missingExtensions(TargetEnv target) {
    String quantifier = extensions.size() > 1 ? "all" : "any";
    return hasExtensions(target)
        ? ""
        : names(quantifier, extensions.stream().map(Spellings::of).sorted());
  }

  private static String names(String quantifier, Stream<String> names) {
    return "requires " + quantifier + " of " + names.toList() + " profiles/extensions ";
  }
}
