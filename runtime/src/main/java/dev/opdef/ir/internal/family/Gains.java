package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.Fact;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.spi.Family;
import dev.opdef.ir.spi.Family.OptionalAttribute;
import dev.opdef.ir.spi.OpBehavior;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What an op takes on from families that have changed.
 *
 * @param attributes what follows the members that it was compiled with
 * @param behavior what replaces its generated behavior
 */
public record Gains(List<AttributeMember<?>> attributes, OpBehavior behavior) {
  /**
   * Returns the gains of an op that is defined as it was compiled, if there are any.
   *
   * @throws StaleJarError if a family has changed in any other way
   */
  public static Optional<Gains> ofOp(Heir heir, OpDefinition compiled) {
    Class<?> implementation = Classes.implementationOf(heir.javaType()).orElse(null);
    if (implementation == null) {
      return Optional.empty();
    }
    Hooks hooks = Hooks.calledBy(compiled.behavior().getClass(), heir.javaType(), heir);
    List<OptionalAttribute> attributes = attributes(heir, compiled, implementation);
    Set<String> subjects = hooks.verifierSubjects();
    for (OptionalAttribute attribute : attributes) {
      subjects.add(Fact.method(attribute.accessor()));
    }
    requireOnly(subjects, heir, implementation, hooks);
    hooks.requireKnownKinds();
    Traits.requireKnown(heir, compiled);
    List<GainedVerifier> verifiers = hooks.gainedVerifiers();
    if (attributes.isEmpty() && verifiers.isEmpty()) {
      return Optional.empty();
    }
    Function<OperationState, AbstractOperation> factory =
        attributes.isEmpty()
            ? compiled.behavior()::create
            : StandIn.define(heir, implementation, compiled.members(), attributes);
    return Optional.of(
        new Gains(
            attributes.stream().<AttributeMember<?>>map(OptionalAttribute::member).toList(),
            new GrownBehavior(compiled.behavior(), factory, attributes, verifiers)));
  }

  /**
   * Returns what runs the verifiers that a type or attribute has gained, if there are any. It can
   * gain no parameter, for which its text has no place.
   *
   * @throws StaleJarError if a family has changed in any other way
   */
  public static Optional<Consumer<Object>> ofParameterized(Heir heir) {
    Class<?> implementation =
        heir.javaType().isInterface()
            ? Classes.implementationOf(heir.javaType()).orElse(null)
            : null;
    if (implementation == null) {
      return Optional.empty();
    }
    Hooks hooks = Hooks.calledBy(implementation, implementation, heir);
    requireOnly(hooks.verifierSubjects(), heir, implementation, hooks);
    List<GainedVerifier> verifiers = hooks.gainedVerifiers();
    return verifiers.isEmpty()
        ? Optional.empty()
        : Optional.of(
            value -> verifiers.forEach(each -> each.run(value, Diagnostics.unlocated(), null)));
  }

  private static void requireOnly(
      Set<String> gained, Heir heir, Class<?> implementation, Hooks hooks) {
    heir.requireOnlyGains(gained);
    Accessors.requireDeclared(heir, implementation);
    for (Method method : Accessors.unimplemented(implementation)) {
      if (!gained.contains(Fact.method(method.getName()))) {
        throw heir.stale(method.getDeclaringClass(), "gained " + Fact.method(method.getName()));
      }
    }
    hooks.requireCallable();
  }

  /** Returns the attributes that the op has no accessor for, numbered after its own. */
  private static List<OptionalAttribute> attributes(
      Heir heir, OpDefinition compiled, Class<?> implementation) {
    List<OptionalAttribute> gained = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    int index = 0;
    for (Member member : compiled.members()) {
      taken.add(member.name());
      index += member instanceof AttributeMember ? 1 : 0;
    }
    for (OptionalAttribute offer : offers(heir, implementation)) {
      AttributeMember<?> member = offer.member();
      if (!taken.add(member.name()) || compiled.attributeIndex(member.name()) >= 0) {
        throw heir.stale("a family has gained '" + member.name() + "', a name that is taken");
      }
      if (offer.encoded() && compiled.opcode().isPresent()) {
        throw heir.stale("a family has gained '" + member.name() + "', which changes its encoding");
      }
      gained.add(
          new OptionalAttribute(
              offer.accessor(), member.withIndex(index++), offer.encoded(), offer.symbolKinds()));
    }
    return gained;
  }

  /** Of the families that declare one attribute, the most specific knows all about it. */
  private static List<OptionalAttribute> offers(Heir heir, Class<?> implementation) {
    Set<String> missing = new HashSet<>();
    for (Method method : Accessors.unimplemented(implementation)) {
      missing.add(method.getName());
    }
    if (missing.isEmpty()) {
      return List.of();
    }
    Map<String, OptionalAttribute> byAccessor = new LinkedHashMap<>();
    heir.families().stream()
        .flatMap(family -> Classes.recordOf(family).stream())
        .map(Family::optionalAttributes)
        .flatMap(List::stream)
        .filter(offer -> missing.contains(offer.accessor()))
        .forEach(offer -> byAccessor.put(offer.accessor(), offer));
    return List.copyOf(byAccessor.values());
  }
}
