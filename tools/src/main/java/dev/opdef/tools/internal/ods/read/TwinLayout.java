package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.internal.PropertyField;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares an op's properties in bytecode with those that its members would give it. */
final class TwinLayout {
  private final Reading reading;
  private final List<String> attributes = new ArrayList<>();
  private boolean differs;
  private boolean isInCpp;

  TwinLayout(Reading reading) {
    this.reading = reading;
    isInCpp = reading.def().flag("useCustomPropertiesEncoding");
  }

  /** Notes an attribute, and whether the member that stands for it may be absent. */
  void addAttribute(String name, Def constraint, boolean mayBeAbsent) {
    boolean optional =
        constraint.flag("isOptional") || !constraint.string("defaultValue").isEmpty();
    attributes.add(optional ? name + "?" : name);
    differs |= optional != mayBeAbsent;
  }

  /** Notes a native property that no member encodes as its C++ does. */
  void addUnknownProperty() {
    isInCpp = true;
  }

  /** Returns the annotation, if the op needs one. */
  Optional<Use> annotation() {
    Def op = reading.def();
    if (isInCpp) {
      reading.note(
          Note.Kind.OTHER, "The encoding of its properties in bytecode, which is written in C++.");
    }
    // The field is gone from later MLIR, where all dialects use properties.
    if (isInCpp || op.requiredDef("opDialect").isOff("usePropertiesForAttributes")) {
      return Optional.of(layout(List.of()));
    }
    List<String> all = new ArrayList<>(attributes);
    if (op.hasTrait("AttrSizedOperandSegments")) {
      all.add(PropertyField.OPERAND_SIZES);
    }
    if (op.hasTrait("AttrSizedResultSegments")) {
      all.add(PropertyField.RESULT_SIZES);
    }
    return differs ? Optional.of(layout(all)) : Optional.empty();
  }

  private static Use layout(List<String> names) {
    return Use.of(BytecodeLayout.class, Literals.strings(names));
  }
}
