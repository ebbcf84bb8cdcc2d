package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Compact;
import dev.opdef.dsl.internal.PropertyField;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.CompactModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.NoType;

/** Reads what a declaration says of its form in MLIR bytecode. */
record BytecodeReader(Mirrors mirrors, Hierarchy hierarchy) {
  /** Reads an op's {@code @BytecodeLayout}. */
  Optional<List<PropertyField>> twinAttributes(List<MemberModel> members) {
    Applied.find(hierarchy.subject(), Compact.class)
        .ifPresent(
            misplaced -> error(misplaced.place(), "@Compact belongs on a type or an attribute"));
    return hierarchy.find(BytecodeLayout.class).map(layout -> twinAttributes(layout, members));
  }

  private List<PropertyField> twinAttributes(Applied layout, List<MemberModel> members) {
    Map<String, PropertyField> fields = new LinkedHashMap<>();
    for (String word : layout.strings("value")) {
      String name = word.replaceFirst("\\?$", "");
      if (!name.matches("[\\w$.]+")) {
        error(
            layout.place("value"), "'" + word + "' is no attribute's name, with or without a '?'");
      } else if (members.stream()
          .anyMatch(member -> member.name().equals(name) && !isPlainAttribute(member))) {
        error(
            layout.place("value"),
            "'" + name + "' is no attribute, or is a native property; leave it out");
      } else if (fields.put(name, PropertyField.ofAttribute(name, name.equals(word))) != null) {
        error(layout.place("value"), "'" + name + "' is named twice");
      }
    }
    return List.copyOf(fields.values());
  }

  private static boolean isPlainAttribute(MemberModel member) {
    return member instanceof AttributeModel attribute && attribute.property().isEmpty();
  }

  /** Reads the {@code @Compact} of a type or an attribute. A code is never inherited. */
  Optional<CompactModel> compact(List<MemberModel> members) {
    Applied.find(hierarchy.subject(), BytecodeLayout.class)
        .ifPresent(misplaced -> error(misplaced.place(), "@BytecodeLayout belongs on an op"));
    Optional<Applied> own = Applied.find(hierarchy.subject(), Compact.class);
    if (own.isEmpty()) {
      hierarchy
          .find(Compact.class)
          .ifPresent(
              inherited ->
                  error(
                      inherited.place(),
                      "a family cannot be @Compact, since each of its heirs needs a code of its own"));
    }
    return own.map(
        applied -> compact(applied, members.stream().map(ParameterModel.class::cast).toList()));
  }

  private CompactModel compact(Applied applied, List<ParameterModel> parameters) {
    List<Integer> codes =
        applied.list("value").stream().map(code -> applied.as(code, Integer.class)).toList();
    boolean handWritten = !(applied.value("encoding").getValue() instanceof NoType);
    if (codes.isEmpty()
        || codes.stream().anyMatch(code -> code < 0)
        || (codes.size() > 1 && !handWritten)) {
      error(
          applied.place("value"),
          "give one code that is not negative; only an encoding of your own can have more");
    }
    if (!handWritten) {
      return new CompactModel(codes, Optional.empty(), fields(applied, parameters));
    }
    if (applied.states("fields") || applied.states("signed")) {
      error(
          applied.place("encoding"),
          "an encoding of your own writes the fields; leave out 'fields' and 'signed'");
    }
    ClassName encoding =
        new SyntaxReader(mirrors, hierarchy).handWritten(applied, "encoding", Ir.COMPACT_ENCODING);
    return new CompactModel(codes, Optional.of(encoding), List.of());
  }

  private List<CompactModel.Field> fields(Applied applied, List<ParameterModel> parameters) {
    List<ParameterModel> listed =
        applied.states("fields") ? named(applied, "fields", parameters) : parameters;
    List<ParameterModel> signed = named(applied, "signed", parameters);
    for (ParameterModel parameter : parameters) {
      String name = "'" + parameter.name() + "'";
      if (!listed.contains(parameter) && !parameter.mayBeAbsent()) {
        error(
            applied.place("fields"),
            name + " needs a field, since it is not optional and has no default");
      } else if (listed.contains(parameter) && !hasField(parameter)) {
        error(
            applied.place(),
            name
                + " is of a kind that has no field; name a CompactEncoding of your own in 'encoding'");
      } else if (signed.contains(parameter) && !isInteger(innermost(parameter.kind()))) {
        error(applied.place("signed"), name + " holds no integers");
      }
    }
    return listed.stream()
        .map(each -> new CompactModel.Field(each, signed.contains(each)))
        .toList();
  }

  private List<ParameterModel> named(
      Applied applied, String element, List<ParameterModel> parameters) {
    List<ParameterModel> found = new ArrayList<>();
    for (String name : applied.strings(element)) {
      Optional<ParameterModel> parameter =
          parameters.stream().filter(each -> each.name().equals(name)).findFirst();
      if (parameter.isEmpty()) {
        List<String> known = parameters.stream().map(ParameterModel::name).toList();
        mirrors.error(
            Mistake.UNKNOWN_MEMBER,
            applied.place(element),
            "there is no parameter '" + name + "'; there are " + known);
      } else if (found.contains(parameter.get())) {
        error(applied.place(element), "'" + name + "' is named twice");
      } else {
        found.add(parameter.get());
      }
    }
    return found;
  }

  private static KindModel innermost(KindModel kind) {
    return kind.listElement().map(BytecodeReader::innermost).orElse(kind);
  }

  private static boolean isInteger(KindModel kind) {
    return kind == KindModel.Plain.INT
        || kind == KindModel.Plain.LONG
        || kind instanceof KindModel.TypedInteger;
  }

  private static boolean hasField(ParameterModel parameter) {
    if (parameter.kind() == KindModel.Plain.SHAPE) {
      return !parameter.optional();
    }
    KindModel kind = innermost(parameter.kind());
    return kind instanceof KindModel.Plain plain
        ? switch (plain) {
          case BOOLEAN, INT, LONG, DOUBLE, STRING -> true;
          default -> false;
        }
        : !(kind instanceof KindModel.Custom);
  }

  private void error(Place place, String message) {
    mirrors.error(Mistake.BAD_ENCODING, place, message);
  }
}
