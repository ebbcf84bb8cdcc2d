package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.ParameterizedModel;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the entries of types, attributes and enums. */
final class ValueEntries {
  private ValueEntries() {}

  static Entry of(ParameterizedModel model, List<TypeSpec> factories) {
    Entry.Draft entry = new Entry.Draft(model.name(), model.declaration());
    String prefix = model.name().substring(0, model.name().length() - model.mnemonic().length());
    entry.formerNames(model.formerNames().stream().map(name -> prefix + name).toList());
    model
        .alias()
        .ifPresent(
            alias ->
                entry.sentence(
                    "A file names each value by an alias that starts with ",
                    List.of(new Span.Code(prefix.charAt(0) + alias))));
    entry.section("Syntax", SyntaxSection.of(model).parts());
    entry.examples(model.declaration().examples());
    new MemberRows(entry).parameters(model);
    new RuleLists(model.traits(), model.notes().statements(), entry).addRest();
    TraitTables.add(model.traits(), entry);
    entry.list(
        "Interfaces",
        model.families().stream()
            .filter(family -> !family.equals(Ir.TYPE) && !family.equals(Ir.ATTRIBUTE))
            .map(family -> List.<Part>of(Part.Paragraph.of(new Span.Code(family.simpleName()))))
            .toList());
    entry.section("SPIR-V", WordLayout.of(model));
    for (TypeSpec factory : factories) {
      List<MethodSpec> methods =
          factory.methodSpecs().stream()
              .filter(method -> model.declaration().type().equals(method.returnType()))
              .toList();
      if (!methods.isEmpty()) {
        entry.section("Java", JavaSection.of(model, ClassName.get("", factory.name()), methods));
      }
    }
    return entry.finish();
  }

  static Entry of(EnumModel model) {
    Entry.Draft entry = new Entry.Draft(model.name(), model.declaration());
    model
        .separator()
        .ifPresent(
            separator ->
                entry.sentence(
                    "A value is a set of these flags, joined by ",
                    List.of(new Span.Code(separator))));
    if (!model.isNamed()) {
      entry.sentence("It is stored as an ", List.of(new Span.Code("i" + model.width())));
    } else {
      entry.sentence(
          "In full, a value is written ", List.of(new Span.Code(Spellings.named(model, "CASE"))));
    }
    entry.examples(model.declaration().examples());
    entry.table(
        "Cases",
        List.of("Case", "Number", "Java", "Also read as", "Description"),
        IntStream.range(0, model.cases().size()).mapToObj(ordinal -> row(model, ordinal)).toList());
    TraitTables.add(model, entry);
    return entry.finish();
  }

  private static Part.Row row(EnumModel model, int ordinal) {
    EnumModel.Case each = model.cases().get(ordinal);
    long number = model.numberAt(ordinal);
    String shown =
        model.separator().isPresent() ? "0x" + Long.toHexString(number) : Long.toString(number);
    return new Part.Row(
        List.of(
            List.of(new Span.Code(each.spelling())),
            List.of(new Span.Words(shown)),
            List.of(new Span.Code(each.constant())),
            Span.codes(each.formerSpellings()),
            Notices.inARow(
                List.of(
                    Prose.line(each.doc()),
                    Notices.of(each.deprecation()),
                    Notices.ofSpecification(each.element())))));
  }
}
