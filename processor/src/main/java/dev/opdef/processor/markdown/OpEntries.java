package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.processor.emit.BuilderPlan;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.Statement;
import java.util.List;
import java.util.stream.Stream;

/** Makes the entries of ops: first how to write one, and then what becomes of it. */
final class OpEntries {
  /** The section in which traits that are laws stand, with the op's rules. */
  private static final String REWRITES = "Rewrites";

  private OpEntries() {}

  static Entry of(BuilderPlan plan) {
    OpModel op = plan.op();
    Entry.Draft entry = new Entry.Draft(op.name(), op.declaration());
    entry.formerNames(op.formerNames());
    SyntaxSection syntax = SyntaxSection.of(op);
    entry.section("Syntax", syntax.parts());
    entry.examples(op.declaration().examples());

    MemberRows members = new MemberRows(entry);
    members.values("Operands", op.operands());
    members.attributes(op.attributes(), syntax);
    members.values("Results", op.results());
    members.regions(op.regions());
    members.successors(op.successors());

    RuleLists rules = new RuleLists(op.traits(), op.notes().statements(), entry);
    List<List<Part>> properties = rules.take(Statement.PROPERTIES);
    List<List<Part>> laws = rules.take(REWRITES);
    rules.addRest();
    TraitTables.add(op.traits(), entry);
    entry.section("Java", JavaSection.of(plan));

    entry.list(Statement.PROPERTIES, properties);
    entry.section("SPIR-V", WordLayout.of(op));
    entry.list(
        REWRITES,
        Stream.concat(laws.stream(), op.rewrites().stream().map(RuleEntries::mention)).toList());
    entry.list("Earlier forms", op.retiredForms().stream().map(FormEntries::mention).toList());
    return entry.finish();
  }
}
