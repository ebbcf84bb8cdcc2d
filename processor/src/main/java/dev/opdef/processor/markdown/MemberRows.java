package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.DefaultModel;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The rows that describe members in an entry's tables. */
final class MemberRows {
  static final List<String> VALUE_HEADER = List.of("Name", "Type", "Description");
  static final List<String> ATTRIBUTE_HEADER = List.of("Name", "Value", "Default", "Description");
  static final List<String> BLOCK_HEADER = List.of("Name", "Blocks", "Description");

  private static final int MOST_CASES_IN_PLACE = 6;

  private MemberRows() {}

  static Part.Row of(ValueModel value) {
    Span words = new Span.Words(value.constraint().description());
    String arity =
        value.arity() == Arity.SINGLE ? "" : value.arity().name().toLowerCase(Locale.ROOT);
    String note =
        value.groupSizes().map(sizes -> "in groups, whose sizes are in " + sizes).orElse(arity);
    return row(
        value,
        note,
        List.of(
            List.of(
                value.declaredType()
                    ? new Span.Mention(value.typeClass().canonicalName(), words)
                    : words)));
  }

  static Part.Row of(AttributeModel attribute) {
    String optional = attribute.optional() || attribute.isUnit() ? "optional" : "";
    String property =
        attribute
            .property()
            .map(
                each ->
                    each.keyword().isEmpty() ? " property" : " property, after " + each.keyword())
            .orElse("");
    return row(
        attribute,
        (optional + property).strip(),
        List.of(
            value(attribute.kind(), attribute.constraint()), fallback(attribute.defaultValue())));
  }

  static Part.Row of(ParameterModel parameter, boolean selfType) {
    return row(
        parameter,
        selfType ? "after a colon" : parameter.optional() ? "optional" : "",
        List.of(
            value(parameter.kind(), parameter.constraint()), fallback(parameter.defaultValue())));
  }

  static Part.Row of(RegionModel region) {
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
    return row(
        region, region.variadic() ? "variadic" : "", List.of(List.of(new Span.Words(blocks))));
  }

  static Part.Row of(SuccessorModel successor) {
    return row(successor, successor.variadic() ? "variadic" : "", List.of(List.of()));
  }

  private static Part.Row row(MemberModel member, String note, List<List<Span>> middle) {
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
                Notices.of(member.accessor().deprecation()))));
    return new Part.Row(cells);
  }

  private static List<Span> value(KindModel kind, ConstraintModel constraint) {
    Span words = new Span.Words(constraint.description());
    List<Span> cell = new ArrayList<>();
    cell.add(
        declarationOf(kind)
            .<Span>map(type -> new Span.Mention(type.canonicalName(), words))
            .orElse(words));
    if (kind instanceof KindModel.OfEnum of && of.model().cases().size() <= MOST_CASES_IN_PLACE) {
      cell.add(new Span.Words(": "));
      cell.addAll(Span.codes(of.model().cases().stream().map(EnumModel.Case::spelling).toList()));
    }
    return cell;
  }

  private static Optional<ClassName> declarationOf(KindModel kind) {
    if (kind instanceof KindModel.OfEnum cases) {
      return Optional.of(cases.model().declaration().type());
    } else if (kind instanceof KindModel.OfType type) {
      return Optional.of(type.javaType());
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      return Optional.of(attribute.javaType());
    }
    return kind instanceof KindModel.ListOf list ? declarationOf(list.element()) : Optional.empty();
  }

  private static List<Span> fallback(Optional<DefaultModel> value) {
    return value.stream().<Span>map(each -> new Span.Code(shown(each))).toList();
  }

  private static String shown(DefaultModel value) {
    return value.text().isEmpty() ? "empty" : value.text();
  }
}
