package dev.opdef.dsl.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One field of an op's properties in MLIR bytecode. */
public record PropertyField(String name, PropertyField.Form form) {
  public static final String OPERAND_SIZES = "operandSegmentSizes";
  public static final String RESULT_SIZES = "resultSegmentSizes";

  /** How a field is encoded. */
  public enum Form {
    REQUIRED,
    OPTIONAL,
    SEGMENT_SIZES,
    NATIVE
  }

  /** Returns the field of an attribute, which may be one that holds segment sizes. */
  public static PropertyField ofAttribute(String name, boolean required) {
    if (name.equals(OPERAND_SIZES) || name.equals(RESULT_SIZES)) {
      return new PropertyField(name, Form.SEGMENT_SIZES);
    }
    return new PropertyField(name, required ? Form.REQUIRED : Form.OPTIONAL);
  }

  /** Returns fields in ODS's order: attributes by name, then native properties as they come. */
  public static List<PropertyField> inOrder(List<PropertyField> fields) {
    List<PropertyField> ordered = new ArrayList<>(fields);
    ordered.sort(Order.OF_ODS);
    return List.copyOf(ordered);
  }

  /** Returns what MLIR 16 called the attribute. Segment sizes are still sorted by that. */
  public String firstName() {
    return switch (name) {
      case OPERAND_SIZES -> "operand_segment_sizes";
      case RESULT_SIZES -> "result_segment_sizes";
      default -> name;
    };
  }

  private enum Order implements Comparator<PropertyField> {
    OF_ODS;

    @Override
    public int compare(PropertyField left, PropertyField right) {
      return left.form == Form.NATIVE || right.form == Form.NATIVE
          ? Boolean.compare(left.form == Form.NATIVE, right.form == Form.NATIVE)
          : left.firstName().compareTo(right.firstName());
    }
  }
}
