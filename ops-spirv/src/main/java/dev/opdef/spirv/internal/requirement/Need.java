package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Enumerant;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One thing that a module must declare.
 *
 * @param availability the capabilities, extensions and versions that meet it
 * @param binding whether a binary is invalid without it, and not just unfit for some clients
 * @param waivers extensions that make its capabilities needless
 * @param op the first op that has it
 * @param purpose what it is for, as in " for the type 'i8'"; empty if for the op itself
 */
record Need(
    Availability availability,
    boolean binding,
    Set<Extension> waivers,
    Operation op,
    Supplier<String> purpose) {
  /** Returns whether some capabilities, with those they imply, and extensions enable it. */
  boolean isEnabledBy(Set<Capability> capabilities, Set<Extension> extensions) {
    return availability.isEnabledBy(capabilities) || !Collections.disjoint(waivers, extensions);
  }

  /** Returns whether a version has it, if only through one of some extensions. */
  boolean isReachedBy(Version version, Set<Extension> extensions) {
    return availability.extensions().isEmpty()
        ? version.compareTo(availability.since()) >= 0
        : !availability.needsExtensionIn(version)
            || !Collections.disjoint(availability.extensions(), extensions);
  }

  /** Returns the error or the warning that says what is wanted, and who withholds it. */
  Diagnostic unmet(String what, String lacking) {
    return Findings.at(
        op,
        binding,
        (binding ? "needs " : "should have ") + what + purpose.get() + ", which " + lacking);
  }

  /**
   * Returns whether another need is as pressing, and leaves only some of this one's capabilities.
   */
  boolean isNarrowedBy(Need other) {
    List<Capability> own = availability.capabilities();
    List<Capability> fewer = other.availability.capabilities();
    return (other.binding || !binding) && fewer.size() < own.size() && own.containsAll(fewer);
  }

  /** Returns what a capability or an extension that meets this need asks in its turn. */
  List<Need> through(Enumerant means) {
    Supplier<String> why = () -> " for the " + Spellings.described(means);
    Availability own = means.availability();
    Availability rest = new Availability(List.of(), own.extensions(), own.since(), own.until());
    List<Need> all = new ArrayList<>(List.of(new Need(rest, binding, Set.of(), op, why)));
    for (Expects.Rule rule : means.rules(Expects.Rule.class)) {
      all.add(new Need(rule.availability(), false, Set.of(), op, why));
    }
    return all;
  }
}
