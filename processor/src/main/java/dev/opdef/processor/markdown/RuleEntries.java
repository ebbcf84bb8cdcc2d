package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.ir.rewrite.RuleExample;
import dev.opdef.ir.rewrite.Tolerance;
import dev.opdef.processor.model.RewriteModel;
import dev.opdef.processor.model.RuleGroup;
import java.util.ArrayList;
import java.util.List;

/** Shows rewrite rules, each with its text before and after. */
final class RuleEntries {
  private RuleEntries() {}

  static Entry of(RuleGroup group) {
    RuleGroup.Named set = group.set().orElseThrow();
    Entry.Draft entry = new Entry.Draft(set.name(), set.declaration());
    String flag = set.byDefault() ? "--canonicalize" : "--canonicalize=rule-sets=" + set.name();
    entry.sentence("These rules are applied by ", List.of(new Span.Code(flag)));
    list(group.rules().stream().map(RewriteModel::description).toList(), entry);
    return entry.finish();
  }

  static void list(List<RewriteModel.Description> rules, Entry.Draft entry) {
    List<Part> parts = new ArrayList<>();
    for (RewriteModel.Description rule : rules) {
      List<Part> prose = new ArrayList<>(Prose.parts(rule.doc()));
      List<Span> opening = new ArrayList<>(List.of(new Span.Code(rule.name())));
      if (!prose.isEmpty() && prose.get(0) instanceof Part.Paragraph first) {
        opening.add(new Span.Words(": "));
        opening.addAll(first.content());
        prose.remove(0);
      }
      bounds(rule.tolerance()).forEach(sentence -> opening.add(new Span.Words(" " + sentence)));
      parts.add(new Part.Paragraph(opening));
      parts.addAll(prose);
      for (RuleExample example : rule.examples()) {
        String text = Entry.Draft.change(example.before(), example.after());
        parts.add(new Part.Listing("mlir", text));
      }
    }
    entry.section("Rewrites", parts);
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
