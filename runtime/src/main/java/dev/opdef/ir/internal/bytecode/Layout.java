package dev.opdef.ir.internal.bytecode;

import dev.opdef.dsl.internal.PropertyField;
import dev.opdef.dsl.internal.PropertyField.Form;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.spi.PropertyLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one op's properties. Its text is a word for each: {@code callee}, {@code
 * arg_attrs?}, {@code operandSegmentSizes:3} or {@code flags=number}.
 */
public record Layout(List<Layout.Field> fields) {
  private static final String UNIT = "unit";

  /**
   * One field.
   *
   * @param detail the number of segments, or how a native property is encoded
   * @param member what today's definition has under that name
   */
  public record Field(String name, Form form, String detail, @Nullable AttributeMember<?> member) {
    /** Returns whether it is a native property that is a flag alone. */
    public boolean isUnit() {
      return detail.equals(UNIT);
    }

    /** Returns whether it is a native property that follows a flag, and only a set one. */
    public boolean isOptionalProperty() {
      return detail.endsWith("?");
    }

    public int segments() {
      return Integer.parseInt(detail);
    }

    @Override
    public String toString() {
      return switch (form) {
        case REQUIRED -> name;
        case OPTIONAL -> name + "?";
        case SEGMENT_SIZES -> name + ":" + detail;
        case NATIVE -> name + "=" + detail;
      };
    }
  }

  /** Returns the layout that an op's generated code states. */
  public static Layout of(OpDefinition op) {
    Collector collector = new Collector(op);
    op.behavior().layOutProperties(collector);
    return new Layout(List.copyOf(collector.fields));
  }

  /** Returns the layout that a text spells, with the members that an op has for it today. */
  public static Layout parse(String text, OpDefinition op) {
    List<Field> fields = new ArrayList<>();
    for (String word : text.split(" ", -1)) {
      fields.add(parseField(word, op));
    }
    return new Layout(List.copyOf(fields));
  }

  private static Field parseField(String word, OpDefinition op) {
    int mark = word.indexOf('=');
    if (mark >= 0) {
      return field(word.substring(0, mark), Form.NATIVE, word.substring(mark + 1), op);
    }
    mark = word.indexOf(':');
    if (mark >= 0 && word.substring(mark + 1).matches("[0-9]{1,4}")) {
      return field(word.substring(0, mark), Form.SEGMENT_SIZES, word.substring(mark + 1), op);
    }
    return word.endsWith("?")
        ? field(word.substring(0, word.length() - 1), Form.OPTIONAL, "", op)
        : field(word, Form.REQUIRED, "", op);
  }

  private static Field field(String name, Form form, String detail, OpDefinition op) {
    int index = op.attributeIndex(name);
    return new Field(name, form, detail, index < 0 ? null : op.attributes().get(index));
  }

  /** Returns the {@link Field#detail} of a native property. */
  public static String detailOf(AttributeMember<?> property) {
    if (property.kind() == AttributeKinds.UNIT) {
      return UNIT;
    }
    boolean optional = !property.isRequired() && property.defaultValue().isEmpty();
    return optional ? property.kind().propertyForm().concat("?") : property.kind().propertyForm();
  }

  /** Returns the fields in the order that a version has them. */
  public List<Field> inVersion(int version) {
    List<Field> ordered = new ArrayList<>();
    List<Field> last = new ArrayList<>();
    for (Field field : fields) {
      boolean moves = field.form() == Form.SEGMENT_SIZES && version >= Format.SPARSE_SEGMENTS;
      (moves ? last : ordered).add(field);
    }
    ordered.addAll(last);
    return ordered;
  }

  @Override
  public String toString() {
    StringJoiner words = new StringJoiner(" ");
    for (Field field : fields) {
      words.add(field.toString());
    }
    return words.toString();
  }

  private static final class Collector implements PropertyLayout {
    private final OpDefinition op;
    private final List<Field> fields = new ArrayList<>();

    Collector(OpDefinition op) {
      this.op = op;
    }

    @Override
    public void required(String name) {
      fields.add(field(name, Form.REQUIRED, "", op));
    }

    @Override
    public void optional(String name) {
      fields.add(field(name, Form.OPTIONAL, "", op));
    }

    @Override
    public void segmentSizes(String name) {
      int count = (name.equals(PropertyField.OPERAND_SIZES) ? op.operands() : op.results()).size();
      fields.add(field(name, Form.SEGMENT_SIZES, Integer.toString(count), op));
    }

    @Override
    public void property(String name) {
      AttributeMember<?> member = op.attributes().get(op.attributeIndex(name));
      fields.add(new Field(name, Form.NATIVE, detailOf(member), member));
    }

    @Override
    public void asDeclared() {
      List<PropertyField> declared = new ArrayList<>();
      for (AttributeMember<?> member : op.attributes()) {
        declared.add(
            member.isProperty()
                ? new PropertyField(member.name(), Form.NATIVE)
                : PropertyField.ofAttribute(member.name(), member.isRequired()));
      }
      for (PropertyField field : PropertyField.inOrder(declared)) {
        switch (field.form()) {
          case REQUIRED -> required(field.name());
          case OPTIONAL -> optional(field.name());
          case SEGMENT_SIZES -> segmentSizes(field.name());
          case NATIVE -> property(field.name());
        }
      }
    }
  }
}
