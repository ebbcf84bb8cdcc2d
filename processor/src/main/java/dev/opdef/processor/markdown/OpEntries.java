package dev.opdef.processor.markdown;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.emit.BuilderMethods;
import dev.opdef.processor.emit.BuilderPlan;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RetiredModel;
import dev.opdef.processor.model.TraitModel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the entries of ops. */
final class OpEntries {
  private OpEntries() {}

  static Entry of(BuilderPlan plan) {
    OpModel op = plan.op();
    Entry.Draft entry = new Entry.Draft(op.name(), op.declaration());
    entry.formerNames(op.formerNames());
    entry.examples();
    entry.syntax(op.name(), op.syntax());
    entry.table(
        "Attributes",
        MemberRows.ATTRIBUTE_HEADER,
        op.attributes().stream().map(MemberRows::of).toList());
    entry.table(
        "Operands", MemberRows.VALUE_HEADER, op.operands().stream().map(MemberRows::of).toList());
    entry.table(
        "Results", MemberRows.VALUE_HEADER, op.results().stream().map(MemberRows::of).toList());
    entry.table(
        "Regions", MemberRows.BLOCK_HEADER, op.regions().stream().map(MemberRows::of).toList());
    entry.table(
        "Successors",
        MemberRows.BLOCK_HEADER,
        op.successors().stream().map(MemberRows::of).toList());
    entry.items(
        "Traits",
        op.traits().stream()
            .filter(trait -> trait.table().isEmpty())
            .map(OpEntries::explain)
            .distinct()
            .toList());
    entry.rules(op.verifiers());
    TraitTables.add(op.traits(), entry);
    RuleEntries.list(op.rewrites(), entry);
    entry.section("Earlier forms", earlierForms(op));
    entry.section("SPIR-V", WordLayout.of(op));
    entry.section("Java", List.of(new Part.Listing("java", builder(plan))));
    return entry.finish();
  }

  private static List<Part> earlierForms(OpModel op) {
    List<Part> parts = new ArrayList<>();
    for (RetiredModel form : op.retiredForms()) {
      List<Span> line = new ArrayList<>(Prose.line(form.doc()));
      if (!form.with().isEmpty()) {
        line.addAll(Span.withCode((line.isEmpty() ? "Use " : " Use ") + form.with() + "."));
      }
      if (!line.isEmpty()) {
        parts.add(new Part.Paragraph(line));
      }
      // A form that many ops share shows its example only with the op that it is about.
      Pattern name =
          Pattern.compile(Pattern.quote(form.name().isEmpty() ? op.name() : form.name()) + "\\b");
      parts.addAll(
          Entry.Draft.listings(
              form.examples().stream().filter(each -> name.matcher(each.text()).find()).toList()));
    }
    if (!parts.isEmpty()) {
      Span command = new Span.Code("opdef upgrade");
      parts.add(new Part.Paragraph(List.of(command, new Span.Words(" rewrites these forms."))));
    }
    return parts;
  }

  /** Returns a trait's name and description, in which the ops that it names are links. */
  private static List<Span> explain(TraitModel trait) {
    List<Span> line = new ArrayList<>();
    line.add(new Span.Code(trait.annotation().simpleName()));
    String rest = ": " + trait.description();
    for (Argument.OpRef named : trait.rule().stream().flatMap(OpEntries::opsIn).toList()) {
      int start = rest.indexOf(named.name());
      if (start >= 0) {
        line.addAll(Span.withCode(rest.substring(0, start)));
        line.add(new Span.Mention(named.type().canonicalName(), new Span.Words(named.name())));
        rest = rest.substring(start + named.name().length());
      }
    }
    line.addAll(Span.withCode(rest));
    return line;
  }

  private static Stream<Argument.OpRef> opsIn(Argument argument) {
    if (argument instanceof Argument.NewRecord rule) {
      return rule.arguments().stream().flatMap(OpEntries::opsIn);
    } else if (argument instanceof Argument.ListOf list) {
      return list.elements().stream().flatMap(OpEntries::opsIn);
    }
    return argument instanceof Argument.OpRef op ? Stream.of(op) : Stream.empty();
  }

  private static String builder(BuilderPlan plan) {
    BuilderMethods methods = new BuilderMethods(plan);
    String text = Signatures.of(plan.options().topLevelClassName(), methods.overloads());
    return text + methods.optionsClass().map(options -> setters(plan, options)).orElse("");
  }

  private static String setters(BuilderPlan plan, TypeSpec options) {
    List<MethodSpec> setters =
        options.methodSpecs().stream().filter(method -> !method.isConstructor()).toList();
    return "\n\n" + plan.options().simpleName() + "\n" + Signatures.of(plan.options(), setters);
  }
}
