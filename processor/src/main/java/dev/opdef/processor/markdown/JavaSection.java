package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.emit.BuilderMethods;
import dev.opdef.processor.emit.BuilderPlan;
import dev.opdef.processor.emit.SetterEmitter;
import dev.opdef.processor.model.Accessor;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Shows how a program makes, reads and changes an op, a type or an attribute. */
final class JavaSection {
  private JavaSection() {}

  static List<Part> of(BuilderPlan plan) {
    OpModel op = plan.op();
    ClassName builder = plan.options().topLevelClassName();
    BuilderMethods methods = new BuilderMethods(plan);
    String start = "// on new " + builder.simpleName() + "(builder)\n";
    List<Part> parts = new ArrayList<>();
    parts.add(new Part.Listing("java", start + Signatures.of(builder, methods.overloads())));
    Map<String, List<String>> setters = SetterEmitter.methodsOf(op);
    List<Part.Row> rows =
        Stream.of(op.operands(), op.attributes(), op.results(), op.regions(), op.successors())
            .<MemberModel>flatMap(List::stream)
            .map(
                member ->
                    new Part.Row(
                        List.of(
                            List.of(new Span.Code(member.name())),
                            option(member, plan, methods),
                            List.of(getter(member.accessor())),
                            Span.codes(setters.getOrDefault(member.name(), List.of())))))
            .toList();
    if (!rows.isEmpty()) {
      parts.add(Part.Table.of(List.of("Member", "Option", "Getter", "Setter"), rows));
    }
    return parts;
  }

  /** Shows the static methods that make a type or an attribute, and its getters. */
  static List<Part> of(ParameterizedModel model, ClassName factory, List<MethodSpec> methods) {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part.Listing("java", Signatures.of(factory, methods)));
    List<Span> getters = model.parameters().stream().map(each -> getter(each.accessor())).toList();
    if (!getters.isEmpty()) {
      List<Span> line = new ArrayList<>(List.of(new Span.Words("Getters: ")));
      line.addAll(Span.joined(", ", getters));
      line.add(new Span.Words("."));
      parts.add(new Part.Paragraph(line));
    }
    return parts;
  }

  private static Span getter(Accessor accessor) {
    return new Span.Code(Signatures.simple(accessor.returnType()) + " " + accessor.method() + "()");
  }

  private static List<Span> option(MemberModel member, BuilderPlan plan, BuilderMethods methods) {
    if (!plan.named().contains(member)) {
      return List.of();
    }
    List<Span> cell = new ArrayList<>();
    cell.add(new Span.Code(Signatures.call(methods.optionSetters(member).get(0))));
    if (member instanceof AttributeModel attribute && attribute.defaultValue().isPresent()) {
      cell.add(new Span.Words(", by default "));
      cell.addAll(MemberRows.fallback(attribute.defaultValue()));
    } else if (plan.requiredByName().contains(member)) {
      cell.add(new Span.Words(", required"));
    }
    return cell;
  }
}
