package dev.opdef.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.opdef.dsl.internal.PropertyField;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.OpModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the method that lays out an op's properties in MLIR bytecode. */
final class PropertyLayoutEmitter {
  private PropertyLayoutEmitter() {}

  /** Returns the method, unless the op has no attribute here or in C++. */
  static Optional<MethodSpec> emit(OpModel op) {
    List<PropertyField> fields =
        new ArrayList<>(op.twinAttributes().orElseGet(() -> declaredAttributes(op)));
    boolean hasNone = op.twinAttributes().filter(List::isEmpty).isPresent();
    op.attributes().stream()
        .filter(attribute -> attribute.property().isPresent() && !hasNone)
        .forEach(
            property -> fields.add(new PropertyField(property.name(), PropertyField.Form.NATIVE)));
    if (fields.isEmpty() && op.twinAttributes().isEmpty()) {
      return Optional.empty();
    }
    MethodSpec.Builder method =
        Methods.overriding("layOutProperties").addParameter(Ir.PROPERTY_LAYOUT, "layout");
    for (PropertyField field : PropertyField.inOrder(fields)) {
      String adder =
          switch (field.form()) {
            case REQUIRED -> "required";
            case OPTIONAL -> "optional";
            case SEGMENT_SIZES -> "segmentSizes";
            case NATIVE -> "property";
          };
      method.addStatement("layout.$L($S)", adder, field.name());
    }
    return Optional.of(method.build());
  }

  private static List<PropertyField> declaredAttributes(OpModel op) {
    List<PropertyField> fields = new ArrayList<>();
    for (AttributeModel attribute : op.attributes()) {
      if (attribute.property().isEmpty()) {
        fields.add(PropertyField.ofAttribute(attribute.name(), !attribute.mayBeAbsent()));
      }
    }
    op.operands().stream()
        .flatMap(operand -> operand.groupSizes().stream())
        .forEach(sizes -> fields.add(PropertyField.ofAttribute(sizes, true)));
    if (op.hasOperandSegments()) {
      fields.add(PropertyField.ofAttribute(PropertyField.OPERAND_SIZES, true));
    }
    if (op.hasResultSegments()) {
      fields.add(PropertyField.ofAttribute(PropertyField.RESULT_SIZES, true));
    }
    return fields;
  }
}
