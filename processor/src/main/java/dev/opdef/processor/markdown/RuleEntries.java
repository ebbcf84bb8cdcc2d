package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.ir.rewrite.RuleExample;
import dev.opdef.ir.rewrite.Tolerance;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RewriteModel;
import dev.opdef.processor.model.RuleGroup;
import java.util.ArrayList;
import java.util.List;

/** Makes the entries of rewrite rules and of their sets, with the text before and after. */
final class RuleEntries {
  private RuleEntries() {}

  static Entry of(RuleGroup group) {
    RuleGroup.Named set = group.set().orElseThrow();
    Entry.Draft entry = new Entry.Draft(set.name(), set.declaration());
    String flag = set.byDefault() ? "--canonicalize" : "--canonicalize=rule-sets=" + set.name();
    entry.sentence("These rules are applied by ", List.of(new Span.Code(flag)));
    entry.list("Rules", group.rules().stream().map(rule -> mention(rule.description())).toList());
    return entry.finish();
  }

  /** Returns the entries of the rules that stand on some ops, or on their families. */
  static List<Entry> ofOps(List<OpModel> ops) {
    return Shared.among(ops, OpModel::rewrites, RewriteModel.Description::javaName).stream()
        .map(rule -> of(rule.thing(), "It rewrites ", rule.mentions()))
        .toList();
  }

  /** Returns the entries of the rules in a set. */
  static List<Entry> ofMembers(RuleGroup group) {
    RuleGroup.Named set = group.set().orElseThrow();
    Span link =
        new Span.Mention(set.declaration().type().canonicalName(), new Span.Code(set.name()));
    return group.rules().stream()
        .map(rule -> of(rule.description(), "It belongs to the set ", List.of(link)))
        .toList();
  }

  private static Entry of(RewriteModel.Description rule, String relation, List<Span> owners) {
    Entry.Draft entry = new Entry.Draft(rule.name(), rule.javaName(), rule.doc());
    entry.sentence(relation, owners);
    entry.paragraph(
        Span.joined(" ", bounds(rule.tolerance()).stream().map(Span.Words::new).toList()));
    for (RuleExample example : rule.examples()) {
      entry.add(new Part.Listing("mlir", Examples.change(example.before(), example.after())));
    }
    return entry.finish();
  }

  /** Returns the item that leads to a rule's entry. */
  static List<Part> mention(RewriteModel.Description rule) {
    return Shared.item(rule.name(), rule.javaName(), rule.doc());
  }

  private static List<String> bounds(Tolerance tolerance) {
    List<String> sentences = new ArrayList<>();
    if (tolerance.ulps() > 0) {
      sentences.add("A result may change by " + tolerance.ulps() + " ulp.");
    }
    if (tolerance.signOfZero()) {
      sentences.add("A zero may change its sign.");
    }
    if (tolerance.nonFinite()) {
      sentences.add("It holds for finite numbers only.");
    }
    return sentences;
  }
}
