package dev.opdef.tools.internal.irdl;

import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.definition.AppliedTrait;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Condition;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.rule.AllTypesMatchRule;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.TensorType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Describes one op in IRDL. */
final class OpExport {
  private final OpDefinition op;
  private final Terms terms;
  private final Definition out;
  private final List<ValueMember> values;
  private final List<Set<ValueMember>> equalTypes = new ArrayList<>();
  private final Map<ValueMember, String> variables = new HashMap<>();

  private OpExport(OpDefinition op, String name, Terms terms) {
    this.op = op;
    this.terms = terms;
    out = new Definition("operation", name);
    values = Stream.concat(op.operands().stream(), op.results().stream()).toList();
    values.forEach(value -> equalTypes.add(Set.of(value)));
  }

  static String text(OpDefinition op, String name, Terms terms) {
    OpExport export = new OpExport(op, name, terms);
    op.traits().forEach(export::trait);
    export.values("operands", op.operands());
    export.values("results", op.results());
    export.attributes();
    export.regions();
    op.successors()
        .forEach(
            successor ->
                export.out.stricter(
                    "no op has successors, so '" + successor.name() + "' is refused"));
    return export.out.text();
  }

  private void trait(AppliedTrait<?> trait) {
    if (trait.rule() instanceof AllTypesMatchRule rule && values.containsAll(rule.value())) {
      unite(values.stream().filter(rule.value()::contains).toList());
    } else if (trait.annotation() == SameTypeOperands.class) {
      unite(op.operands());
    } else if (trait.annotation() == SameOperandsAndResultType.class) {
      unite(values);
      if (values.stream().allMatch(value -> mayBeShaped(value.constraint().condition()))) {
        out.stricter("shapes must be equal, not just compatible");
      }
    } else {
      out.unchecked("the trait " + trait.annotation().getSimpleName() + ": " + trait.description());
    }
  }

  private boolean mayBeShaped(Condition condition) {
    return !terms.of(condition).exact() || condition.test(TensorType.unranked(FloatType.F32));
  }

  private void unite(List<ValueMember> members) {
    Set<ValueMember> united = new HashSet<>();
    for (Set<ValueMember> group : List.copyOf(equalTypes)) {
      if (!Collections.disjoint(group, members)) {
        united.addAll(group);
        equalTypes.remove(group);
      }
    }
    equalTypes.add(united);
  }

  private void values(String sort, List<ValueMember> members) {
    List<String> entries = new ArrayList<>();
    for (ValueMember member : members) {
      List<ValueMember> group =
          values.stream()
              .filter(
                  other ->
                      equalTypes.stream()
                          .anyMatch(each -> each.contains(member) && each.contains(other)))
              .toList();
      String variable =
          variables.computeIfAbsent(
              group.get(0),
              first ->
                  out.variable(
                      Term.allOf(
                          group.stream()
                              .map(each -> terms.of(each.constraint().condition()))
                              .toList())));
      if (!terms.of(member.constraint().condition()).exact()) {
        out.unchecked(
            "all that '" + member.name() + "' must be: " + member.constraint().description());
      }
      if (member.arity() == Arity.VARIADIC && group.size() == 1) {
        out.stricter("all of '" + member.name() + "' must have one type");
      }
      String arity =
          member.arity() == Arity.SINGLE
              ? ""
              : member.arity().name().toLowerCase(Locale.ROOT) + " ";
      entries.add(Definition.label(member.name(), sort, member.index()) + ": " + arity + variable);
    }
    out.list(sort, "(", entries, ")");
  }

  private void attributes() {
    List<String> entries = new ArrayList<>();
    for (AttributeMember<?> attribute : op.attributes()) {
      if (!op.members().contains(attribute)) {
        continue;
      }
      String description = attribute.constraint().description();
      Term term = terms.of(attribute);
      if (!attribute.isRequired() || attribute.defaultValue().isPresent()) {
        out.unchecked("the optional attribute '" + attribute.name() + "': " + description);
      } else {
        entries.add(StringAttribute.of(attribute.name()) + " = " + out.variable(term));
        if (!term.exact()) {
          out.unchecked("all that '" + attribute.name() + "' must be: " + description);
        }
      }
    }
    out.list("attributes", " {", entries, "}");
  }

  private void regions() {
    List<String> entries = new ArrayList<>();
    for (RegionMember region : op.regions()) {
      boolean fixed = region.minBlocks() == region.maxBlocks() && region.minBlocks() > 0;
      if (region.variadic()) {
        out.stricter("there must be exactly one region in '" + region.name() + "'");
      }
      if (!fixed && (region.minBlocks() > 0 || region.maxBlocks() < Integer.MAX_VALUE)) {
        out.unchecked("the number of blocks in '" + region.name() + "'");
      }
      String variable =
          out.value("irdl.region" + (fixed ? " with size " + region.minBlocks() : ""));
      entries.add(Definition.label(region.name(), "region", region.index()) + ": " + variable);
    }
    out.list("regions", "(", entries, ")");
  }
}
