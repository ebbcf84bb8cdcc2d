package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.TypeInstructionModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;

/** Describes how an op or a type stands in a SPIR-V binary. */
final class WordLayout {
  private static final int EXT_INST = 12;

  private final List<Part.Row> rows = new ArrayList<>();
  private int next;
  private boolean counted = true;

  private WordLayout() {}

  /** Returns nothing for an op that has no opcode. */
  static List<Part> of(OpModel op) {
    if (op.opcode().isEmpty()) {
      return List.of();
    }
    int opcode = op.opcode().getAsInt();
    Part number =
        op.instructionSet()
            .map(
                set ->
                    Part.Paragraph.of(
                        new Span.Words("Instruction " + opcode + " of "),
                        new Span.Code(set.name()),
                        new Span.Words(".")))
            .orElse(Part.Paragraph.of(new Span.Words("Opcode " + opcode + ".")));
    WordLayout layout = new WordLayout();
    layout.header(op, opcode);
    if (op.encoding().isPresent()) {
      layout.add(0, new Span.Words("the operands and attributes, in an encoding of the op's own"));
    } else {
      op.members().forEach(layout::member);
    }
    return List.of(number, Part.Table.of(List.of("Word", "Holds"), layout.rows));
  }

  /** Returns nothing for an attribute, or a type that has no opcode. */
  static List<Part> of(ParameterizedModel type) {
    return type.instruction().map(WordLayout::of).orElse(List.of());
  }

  private static List<Part> of(TypeInstructionModel instruction) {
    WordLayout layout = new WordLayout();
    layout.add(2, new Span.Words("length and opcode, result id"));
    if (instruction.encoding().isPresent()) {
      layout.add(0, new Span.Words("the parameters, in an encoding of the type's own"));
    }
    instruction.operands().forEach(layout::operand);
    return List.of(
        Part.Paragraph.of(new Span.Words("Opcode " + instruction.opcode() + ".")),
        Part.Table.of(List.of("Word", "Holds"), layout.rows));
  }

  private void operand(TypeInstructionModel.Operand operand) {
    boolean oneWord =
        operand.single() instanceof KindModel.OfEnum
            || operand.single() == KindModel.Plain.INT
            || operand.single() == KindModel.Plain.BOOLEAN;
    switch (operand.form()) {
      case TYPE_ID -> add(operand, "the id of a type", true);
      case CONSTANT_ID -> add(operand, "the id of a constant", true);
      case LITERAL -> add(operand, oneWord ? "a literal" : "literal words", oneWord);
      case OWN -> add(operand, "in an encoding of its own", false);
      case OWN_CONSTANT_IDS -> {
        boolean several =
            operand.parameter().valueType() instanceof ParameterizedTypeName generic
                && generic.rawType().equals(ClassName.get(List.class));
        add(operand, several ? "the id of a constant for each" : "the id of a constant", !several);
      }
      case ELSEWHERE -> {}
    }
  }

  private void add(TypeInstructionModel.Operand operand, String form, boolean oneWord) {
    boolean optional = operand.parameter().optional();
    add(
        oneWord && !optional && !operand.isList() ? 1 : 0,
        new Span.Code(operand.parameter().name()),
        new Span.Words(
            ": "
                + form
                + (operand.isList() ? " for each" : "")
                + (optional ? ", if present" : "")));
  }

  private void header(OpModel op, int opcode) {
    if (op.instructionSet().isPresent()) {
      add(
          5,
          new Span.Words(
              "length and opcode "
                  + EXT_INST
                  + ", result type, result id, id of the set, "
                  + opcode));
    } else if (op.results().stream().anyMatch(ValueModel::encoded)) {
      add(3, new Span.Words("length and opcode, result type, result id"));
    } else {
      add(1, new Span.Words("length and opcode"));
    }
  }

  private void member(MemberModel member) {
    if (member instanceof ValueModel value && value.operand() && value.encoded()) {
      add(member, value.arity() == Arity.VARIADIC ? "an id for each" : "an id", true);
    } else if (member instanceof SuccessorModel successor && successor.encoded()) {
      add(member, successor.variadic() ? "a label for each" : "a label", true);
    } else if (member instanceof AttributeModel attribute) {
      if (attribute.wire() == AttributeModel.Wire.CONSTANT_ID) {
        add(member, "the id of a constant", true);
      } else if (attribute.wire() == AttributeModel.Wire.LITERAL) {
        literal(attribute);
      }
    }
  }

  private void literal(AttributeModel attribute) {
    KindModel kind = attribute.kind();
    if (kind == KindModel.Plain.SYMBOL_USE || kind instanceof KindModel.OfType) {
      add(attribute, "an id", true);
    } else if (kind instanceof KindModel.OfEnum
        || attribute.valueType().box().equals(TypeName.INT.box())) {
      add(attribute, "a literal", true);
    } else {
      add(attribute, "literal words", false);
    }
  }

  private void add(MemberModel member, String form, boolean oneWord) {
    boolean optional =
        (member instanceof AttributeModel attribute && attribute.optional())
            || (member instanceof ValueModel value && value.arity() == Arity.OPTIONAL);
    boolean fixed =
        oneWord && (member instanceof AttributeModel ? !optional : !member.mayBeAbsent());
    add(
        fixed ? 1 : 0,
        new Span.Code(member.name()),
        new Span.Words(": " + form + (optional ? ", if present" : "")));
  }

  /** Adds a row of {@code words} words; 0 if their number varies. */
  private void add(int words, Span... content) {
    String position;
    if (!counted) {
      position = "then";
    } else if (words == 0) {
      position = "from " + next;
    } else {
      position = words == 1 ? Integer.toString(next) : next + " to " + (next + words - 1);
    }
    rows.add(new Part.Row(List.of(List.of(new Span.Words(position)), List.of(content))));
    next += words;
    counted &= words > 0;
  }
}
