package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Enumerant;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Refuses what the declared capabilities do not allow, or else gathers what is needed. */
final class CapabilityCheck {
  private final ModuleWriter module;
  private final Set<Capability> declared;
  private final boolean gathers;

  /** Lists of which each needs one of its capabilities. */
  private final Set<List<Capability>> needs = new LinkedHashSet<>();

  CapabilityCheck(ModuleWriter module, List<Capability> declared, boolean gathers) {
    this.module = module;
    this.declared = Capability.withImplied(declared);
    this.gathers = gathers;
  }

  /** Checks what the op being written needs. */
  void requireFor(OpDefinition definition) {
    for (Availability availability : definition.rules(Availability.class)) {
      require(availability.capabilities(), () -> "");
    }
  }

  /** Checks what a type of the op being written needs. */
  void requireFor(Type type, List<Capability> anyOf) {
    require(anyOf, () -> " for the type '" + type + "'");
  }

  void require(List<Capability> anyOf, Supplier<String> purpose) {
    if (gathers) {
      needs.add(anyOf);
    } else if (!anyOf.isEmpty() && Collections.disjoint(declared, anyOf)) {
      String names =
          anyOf.stream()
              .map(SpirvAttributes.capabilityKind()::spellingOf)
              .collect(Collectors.joining(" or "));
      throw module.error(
          "needs the capability " + names + purpose.get() + ", which the module does not declare");
    }
  }

  /**
   * Gathers what a value of an enum, or a set of flags, needs. To lack that is no error here, since
   * compilers mention built-ins and formats that a shader never uses.
   */
  void noteValue(Object value) {
    if (gathers && value instanceof Enumerant enumerant) {
      needs.add(enumerant.availability().capabilities());
    } else if (gathers && value instanceof Set<?> flags) {
      flags.forEach(this::noteValue);
    }
  }

  /** Gathers what the enums among an op's attributes need. */
  void noteAttributes(Operation op) {
    if (gathers) {
      for (AttributeMember<?> member : op.definition().attributes()) {
        member.find(op).ifPresent(this::noteValue);
      }
    }
  }

  /** Returns capabilities that meet all needs, deciding first where there is no choice. */
  List<Capability> gathered() {
    Set<Capability> chosen = EnumSet.noneOf(Capability.class);
    for (List<Capability> anyOf :
        needs.stream().sorted(Comparator.comparingInt(List::size)).toList()) {
      if (!anyOf.isEmpty() && Collections.disjoint(Capability.withImplied(chosen), anyOf)) {
        chosen.add(anyOf.stream().filter(declared::contains).findFirst().orElse(anyOf.get(0)));
      }
    }
    Set<Capability> implied =
        Capability.withImplied(chosen.stream().flatMap(each -> each.implied().stream()).toList());
    return chosen.stream().filter(each -> !implied.contains(each)).toList();
  }
}
