package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.DefaultModel;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Adds the tables that describe members to an entry. */
final class MemberRows {
  private final Entry.Draft entry;

  MemberRows(Entry.Draft entry) {
    this.entry = entry;
  }

  void values(String label, List<ValueModel> values) {
    entry.table(
        label, List.of("Name", "Type", "Description"), values.stream().map(this::of).toList());
  }

  void attributes(List<AttributeModel> attributes, SyntaxSection syntax) {
    entry.table(
        "Attributes",
        List.of("Name", "Value", "Default", "Description", "In the generic form"),
        attributes.stream().map(attribute -> of(attribute, syntax)).toList());
  }

  void parameters(ParameterizedModel model) {
    entry.table(
        "Parameters",
        List.of("Name", "Value", "Default", "Description"),
        model.parameters().stream().map(this::of).toList());
  }

  void regions(List<RegionModel> regions) {
    entry.table(
        "Regions",
        List.of("Name", "Blocks", "Description"),
        regions.stream().map(MemberRows::of).toList());
  }

  void successors(List<SuccessorModel> successors) {
    entry.table(
        "Successors",
        List.of("Name", "Description"),
        successors.stream()
            .map(each -> new Part.Row(cells(each, each.variadic() ? "variadic" : "", List.of())))
            .toList());
  }

  private Part.Row of(ValueModel value) {
    Wording words = value.constraint().wording();
    if (value.declaredType() && words.spans().stream().noneMatch(Span.Mention.class::isInstance)) {
      words = words.linkedTo(value.typeClass());
    }
    String arity =
        value.arity() == Arity.SINGLE ? "" : value.arity().name().toLowerCase(Locale.ROOT);
    String note =
        value.groupSizes().map(sizes -> "in groups, whose sizes are in " + sizes).orElse(arity);
    return new Part.Row(cells(value, note, List.of(entry.say(words))));
  }

  private Part.Row of(AttributeModel attribute, SyntaxSection syntax) {
    String optional = attribute.optional() || attribute.isUnit() ? "optional" : "";
    String property = attribute.property().isPresent() ? " property" : "";
    List<List<Span>> cells =
        cells(
            attribute,
            (optional + property).strip(),
            List.of(
                entry.say(attribute.constraint().wording()),
                fallback(attribute.defaultValue(), attribute.kind())));
    String stored = Spellings.stored(attribute);
    boolean isNews =
        !attribute.isUnit()
            && !stored.equals(Spellings.placeholder(attribute))
            && !syntax.shows(stored);
    cells.add(isNews ? List.of(new Span.Code(stored)) : List.of());
    return new Part.Row(cells);
  }

  private Part.Row of(ParameterModel parameter) {
    return new Part.Row(
        cells(
            parameter,
            parameter.optional() ? "optional" : "",
            List.of(
                entry.say(parameter.constraint().wording()),
                fallback(parameter.defaultValue(), parameter.kind()))));
  }

  private static Part.Row of(RegionModel region) {
    int least = region.minBlocks();
    String blocks;
    if (region.maxBlocks() == Integer.MAX_VALUE) {
      blocks = least == 0 ? "any number" : "at least " + least;
    } else {
      blocks =
          least == region.maxBlocks()
              ? Integer.toString(least)
              : least + " to " + region.maxBlocks();
    }
    return new Part.Row(
        cells(
            region, region.variadic() ? "variadic" : "", List.of(List.of(new Span.Words(blocks)))));
  }

  private static List<List<Span>> cells(MemberModel member, String note, List<List<Span>> middle) {
    List<List<Span>> cells = new ArrayList<>();
    cells.add(
        List.of(
            new Span.Code(member.name()), new Span.Words(note.isEmpty() ? "" : " (" + note + ")")));
    cells.addAll(middle);
    cells.add(
        Notices.inARow(
            List.of(
                Prose.line(member.accessor().doc()),
                Notices.ofFormerNames(member.formerNames()),
                Notices.of(member.accessor().deprecation()),
                Notices.ofSpecification(member.accessor().place().element()))));
    return cells;
  }

  /** Returns a default as text spells it, which for an enum's case is not as Java does. */
  private static List<Span> fallback(Optional<DefaultModel> value, KindModel kind) {
    if (value.isEmpty() || !(kind instanceof KindModel.OfEnum cases)) {
      return fallback(value);
    }
    List<String> constants = List.of(value.get().text().split("\\s*,\\s*", -1));
    List<String> spellings =
        cases.model().cases().stream()
            .filter(each -> constants.contains(each.constant()))
            .map(EnumModel.Case::spelling)
            .toList();
    return spellings.isEmpty() ? fallback(value) : Span.codes(spellings);
  }

  /** Returns a default as it was declared. */
  static List<Span> fallback(Optional<DefaultModel> value) {
    return value.stream().<Span>map(each -> new Span.Code(shown(each))).toList();
  }

  private static String shown(DefaultModel value) {
    return value.text().isEmpty() ? "empty" : value.text();
  }
}
