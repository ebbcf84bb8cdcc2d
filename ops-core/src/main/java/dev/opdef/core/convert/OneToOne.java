package dev.opdef.core.convert;

import dev.opdef.dsl.LowersTo;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.rule.LowersToRule;
import dev.opdef.ir.rule.LowersToRule.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Follows an op's {@link LowersTo}. */
final class OneToOne {
  private final Set<String> dialects;
  private final Border border;
  private final Map<ClassLoader, Context> contexts = new HashMap<>();

  OneToOne(Set<String> dialects, Border border) {
    this.dialects = dialects;
    this.border = border;
  }

  /** Returns the rules for the targets that an op names in one of the dialects. */
  List<LoweringRule<?>> rulesFor(OpDefinition source) {
    List<LoweringRule<?>> rules = new ArrayList<>();
    for (LowersToRule rule : source.rules(LowersToRule.class)) {
      String name = rule.target().name();
      if (dialects.contains(name.substring(0, name.indexOf('.')))) {
        OpDefinition target = definitionOf(rule.target());
        rules.add(
            new LoweringRule<>(
                "to '" + name + "'",
                Operation.class,
                (op, converter) -> lower(op, rule.members(), target, converter)));
      }
    }
    return rules;
  }

  /** To search by the class loads every op, so the name comes first. */
  private OpDefinition definitionOf(OpRef op) {
    Context context =
        contexts.computeIfAbsent(op.javaType().getClassLoader(), Context::withDialects);
    return context
        .op(op.name())
        .filter(named -> named.javaType() == op.javaType())
        .orElseGet(() -> context.op(op.javaType().asSubclass(Operation.class)));
  }

  private void lower(Operation op, List<Pair> pairs, OpDefinition target, Converter converter) {
    OperationState state = converter.builder().state(target);
    state.setAttributes(op.extraAttributes());
    Map<Member, Member> counterparts = new HashMap<>();
    List<Region> regions = new ArrayList<>();
    // The pairs are in the order of the target's members.
    for (Pair pair : pairs) {
      Member from = op.definition().member(pair.from()).orElseThrow();
      Member to = target.member(pair.to()).orElseThrow();
      counterparts.put(from, to);
      if (from instanceof ValueMember values) {
        addValues(op, values, (ValueMember) to, state, converter);
      } else if (from instanceof AttributeMember<?> attribute) {
        valueOf(op, attribute)
            .ifPresent(value -> set(op, value, pair, (AttributeMember<?>) to, state));
      } else if (from instanceof SuccessorMember successor) {
        successor.blocks(op).forEach(state::addSuccessor);
      } else {
        regions.addAll(((RegionMember) from).regions(op));
      }
    }

    Operation lowered;
    if (regions.isEmpty()) {
      lowered = converter.builder().create(state);
    } else {
      // It cannot be verified before the ops inside it are lowered too.
      regions.forEach(border::requireConvertible);
      regions.forEach(region -> state.addRegion());
      lowered = converter.builder().insert(state.create());
      for (int i = 0; i < regions.size(); i++) {
        converter.moveBlocks(regions.get(i), lowered.regions().get(i));
      }
    }
    List<Value<?>> results = new ArrayList<>();
    for (ValueMember result : op.definition().results()) {
      results.addAll(
          ((ValueMember) Objects.requireNonNull(counterparts.get(result))).values(lowered));
    }
    converter.replaceWith(results);
  }

  private void addValues(
      Operation op, ValueMember from, ValueMember to, OperationState state, Converter converter) {
    if (!from.isOperand()) {
      state.addResultTypes(to, border.convertAll(from.types(op)));
    } else if (from.isGrouped()) {
      state.addOperandGroups(to, from.groups(op).stream().map(converter::convert).toList());
    } else {
      state.addOperands(to, converter.convert(from.values(op)));
    }
  }

  private static Optional<?> valueOf(Operation op, AttributeMember<?> member) {
    if (member.kind().equals(AttributeKinds.UNIT)) {
      return Optional.of(member.isSet(op));
    }
    return member.defaultValue().isPresent() ? Optional.of(member.get(op)) : member.find(op);
  }

  @SuppressWarnings("unchecked") // The processor has checked the Java types of both members.
  private <J> void set(
      Operation op, Object value, Pair pair, AttributeMember<J> to, OperationState state) {
    try {
      Attribute stored = to.toStored(((Function<Object, J>) pair.by()).apply(value));
      if (stored != null) {
        boolean isCopied = pair.by().equals(LowersToRule.Change.NONE);
        state.setStored(to, isCopied ? border.convert(op, pair.from(), stored) : stored);
      }
    } catch (IllegalArgumentException refusal) {
      throw Diagnostics.unlocated().error("in '" + pair.from() + "', " + refusal.getMessage());
    }
  }
}
