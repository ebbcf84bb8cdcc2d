package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Notes;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.model.Wording;
import dev.opdef.processor.model.WrittenModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What one types for an op, a type or an attribute.
 *
 * @param spellings each way to write it; none if its hand-written syntax does not describe itself
 * @param remarks what the spellings leave to be said
 */
record SyntaxSection(List<String> spellings, List<Wording> remarks) {
  static SyntaxSection of(OpModel op) {
    String results = results(op.results());
    if (op.syntax() instanceof SyntaxModel.Generic) {
      return new SyntaxSection(List.of(results + generic(op)), List.of());
    }
    return of(results + op.name(), " ", "", op.syntax(), op.notes(), op.attributes());
  }

  static SyntaxSection of(ParameterizedModel model) {
    String end =
        model
            .selfType()
            .map(type -> " " + Spellings.optional(": " + Spellings.of(type)))
            .orElse("");
    return of(model.name(), "", end, model.syntax(), model.notes(), List.of());
  }

  private static SyntaxSection of(
      String start,
      String gap,
      String end,
      SyntaxModel syntax,
      Notes notes,
      List<AttributeModel> attributes) {
    if (notes.written().isPresent()) {
      WrittenModel written = notes.written().get();
      // Such syntax may imply a required attribute without naming it.
      List<AttributeModel> unnamed =
          attributes.stream().filter(each -> each.mayBeAbsent() && !written.names(each)).toList();
      return new SyntaxSection(
          new FormatText(unnamed, false)
              .of(written).stream().map(text -> start + gap + text).toList(),
          List.of());
    }
    if (!(syntax instanceof SyntaxModel.Formatted formatted)) {
      return new SyntaxSection(List.of(), List.of(Wording.words("Its own, as the examples show.")));
    }
    List<FormatElement> format = formatted.elements();
    Set<String> bound =
        format.stream()
            .flatMap(element -> element.allMembers().stream())
            .map(MemberModel::name)
            .collect(Collectors.toSet());
    FormatText text =
        new FormatText(
            attributes.stream().filter(each -> !bound.contains(each.name())).toList(),
            !FormatElement.all(format, FormatElement.PropDict.class).isEmpty());
    return new SyntaxSection(List.of(start + text.of(format) + end), remarks(format));
  }

  private static List<Wording> remarks(List<FormatElement> format) {
    List<Wording> remarks = new ArrayList<>();
    for (FormatElement.Custom custom : FormatElement.all(format, FormatElement.Custom.class)) {
      if (custom.directive().written().isEmpty()) {
        List<Wording> members =
            custom.allMembers().stream().map(MemberModel::name).map(Wording::code).toList();
        remarks.add(
            Wording.joined(
                "",
                List.of(
                    Wording.marked("The examples show `" + FormatText.placeholder(custom) + "`"),
                    Wording.words(members.isEmpty() ? "" : ", which stands for "),
                    Wording.series(" and ", members),
                    Wording.words("."))));
      }
    }
    if (FormatElement.all(format, FormatElement.Oilist.class).stream()
        .anyMatch(list -> list.clauses().size() > 1)) {
      remarks.add(Wording.words("The optional clauses may come in any order."));
    }
    return remarks.stream().distinct().toList();
  }

  private static String results(List<ValueModel> results) {
    if (results.isEmpty()) {
      return "";
    }
    return results.size() == 1 && results.get(0).mayBeAbsent()
        ? Spellings.optional(Spellings.of(results.get(0)) + " =") + " "
        : Spellings.inARow(results, Spellings::of) + " = ";
  }

  private static String generic(OpModel op) {
    StringBuilder text = new StringBuilder("\"" + op.name() + "\"");
    text.append('(').append(Spellings.inARow(op.operands(), Spellings::of)).append(')');
    if (!op.successors().isEmpty()) {
      text.append('[').append(Spellings.inARow(op.successors(), Spellings::of)).append(']');
    }
    if (!op.attributes().isEmpty()) {
      text.append(' ').append(FormatText.dictionary("<{", op.attributes(), false, "}>"));
    }
    if (!op.regions().isEmpty()) {
      text.append(" (").append(Spellings.inARow(op.regions(), Spellings::of)).append(')');
    }
    List<String> sizes = new ArrayList<>();
    if (op.hasOperandSegments()) {
      sizes.add("operandSegmentSizes");
    }
    if (op.hasResultSegments()) {
      sizes.add("resultSegmentSizes");
    }
    op.operands().forEach(operand -> operand.groupSizes().ifPresent(sizes::add));
    if (!sizes.isEmpty()) {
      text.append(
          sizes.stream()
              .map(name -> name + " = array<i32: SIZE, ...>")
              .collect(Collectors.joining(", ", " {", "}")));
    }
    return text + " : " + FormatText.functionType(op.operands(), op.results());
  }

  /** Returns whether any spelling has some text. */
  boolean shows(String text) {
    return spellings.stream().anyMatch(spelling -> spelling.contains(text));
  }

  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    if (!spellings.isEmpty()) {
      parts.add(
          new Part.Listing(
              "text", spellings.stream().map(LineBreaks::of).collect(Collectors.joining("\n"))));
    }
    if (!remarks.isEmpty()) {
      parts.add(new Part.Paragraph(Wording.joined(" ", remarks).spans()));
    }
    return parts;
  }
}
