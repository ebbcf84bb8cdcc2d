package dev.opdef.spirv.internal.binary.write;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.location.NameLocation;
import dev.opdef.spirv.LinkageAttribute;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Parameter;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.internal.binary.UniqueNames;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes debug names, and turns attributes into decorations. */
final class AnnotationWriter {
  private static final int WHOLE = -1;
  private static final Availability DECORATE_ID =
      Availability.ALWAYS.since(Version.V1_2).through(Extension.SPV_GOOGLE_HLSL_FUNCTIONALITY1);
  private static final Availability MEMBER_DECORATE_ID =
      Availability.of(Capability.DESCRIPTOR_HEAP_EXT);

  /** Without it, a plain decoration takes the strings. */
  private static final Availability DECORATE_STRING =
      Availability.ALWAYS
          .since(Version.V1_4)
          .through(Extension.SPV_GOOGLE_DECORATE_STRING, Extension.SPV_GOOGLE_HLSL_FUNCTIONALITY1);

  private record Applied(int id, Decoration decoration, Attribute value) {}

  private final ModuleWriter module;

  /** Equal constants are one id, which must not get a decoration twice. */
  private final Set<Applied> applied = new HashSet<>();

  AnnotationWriter(ModuleWriter module) {
    this.module = module;
  }

  /** Names a symbol or a struct. */
  void name(int id, String uniqueName) {
    writeName(id, UniqueNames.debugName(uniqueName));
  }

  /** Names a value whose location has a name, unless that is the printed form of a word offset. */
  void name(int id, Location location) {
    if (location instanceof NameLocation named
        && !(named.child() instanceof FileLocation file && file.line() == 0)) {
      writeName(id, named.name());
    }
  }

  private void writeName(int id, String name) {
    if (!name.isEmpty()) {
      module.draft().add(id).addString(name).emit(CoreOpcode.NAME, Section.NAMES);
    }
  }

  /** Writes the name and the decorations of an instruction's result; it has none if the id is 0. */
  void annotate(int id, Operation op) {
    if (id != 0) {
      name(id, op.location());
    }
    decorate(id, op.extraAttributes());
  }

  /** Writes the name of a symbol, and its decorations, some of which it declares as attributes. */
  void annotateSymbol(int id, String name, Operation op) {
    name(id, name);
    op.properties()
        .asMap()
        .forEach(
            (key, value) -> DecorationNames.find(key).ifPresent(each -> decorate(id, each, value)));
    DictionaryAttribute extra = op.extraAttributes();
    Attribute others = extra.get(Layout.OTHER_NAMES).orElse(null);
    if (others != null && Layout.NAMES.holds(others)) {
      Layout.NAMES.unwrap(others).forEach(other -> writeName(id, other));
      extra = extra.without(Layout.OTHER_NAMES);
    }
    if (op instanceof FunctionLikeOp) {
      for (String hint : Layout.FUNCTION_HINTS) {
        extra = extra.without(hint);
      }
    }
    decorate(id, extra);
  }

  void annotateParameter(int id, DictionaryAttribute attributes) {
    decorate(id, DecorationNames.ofParameter(attributes, module.diagnostics()));
  }

  /** Refuses the decorations of a parameter or a result that has no id of its own. */
  void refuseDecorations(DictionaryAttribute attributes, String where) {
    if (!DecorationNames.ofParameter(attributes, module.diagnostics()).isEmpty()) {
      module.needs.refuse(module.focus(), "has a decoration on " + where);
    }
  }

  void annotateStruct(int id, StructType struct) {
    name(id, struct.name());
    List<StructMember> members = struct.members();
    for (int i = 0; i < members.size(); i++) {
      StructMember member = members.get(i);
      for (String name : member.names()) {
        module.draft().add(id).add(i).addString(name).emit(CoreOpcode.MEMBER_NAME, Section.NAMES);
      }
      for (TypeDecorations.Entry entry : member.decorations().entries()) {
        write(id, i, entry.decoration(), entry.value());
      }
    }
    decorateType(id, struct.decorations());
  }

  /** Writes the constants that decorations take, which must come before the type that has them. */
  void writeConstantsOf(TypeDecorations decorations) {
    for (TypeDecorations.Entry entry : decorations.entries()) {
      if (takesIds(entry.decoration())) {
        addOperands(module.draft(), entry.decoration(), entry.value());
      }
    }
  }

  private static boolean takesIds(Decoration decoration) {
    List<Parameter> parameters = decoration.parameters();
    return parameters.contains(Parameter.ID) || parameters.contains(Parameter.SCOPE_ID);
  }

  void decorateType(int id, TypeDecorations decorations) {
    decorations.entries().forEach(entry -> write(id, WHOLE, entry.decoration(), entry.value()));
  }

  /**
   * Writes attributes as decorations. One with a dialect's prefix is for the tools, and is passed
   * over.
   */
  void decorate(int id, DictionaryAttribute all) {
    DictionaryAttribute attributes = DecorationNames.among(all);
    for (int i = 0; i < attributes.size(); i++) {
      String name = attributes.nameAt(i);
      Decoration decoration =
          DecorationNames.find(name)
              .orElseThrow(
                  () ->
                      module.error("has the attribute '" + name + "', which names no decoration"));
      if (id == 0) {
        throw module.error("has the decoration '" + name + "', but no result to put it on");
      }
      decorate(id, decoration, attributes.valueAt(i));
    }
  }

  private void decorate(int id, Decoration decoration, Attribute value) {
    boolean repeated =
        value instanceof ArrayAttribute list
            && !list.elements().isEmpty()
            && (decoration.parameters().size() == 1
                || list.elements().stream().allMatch(each -> each instanceof ArrayAttribute));
    for (Attribute each : repeated ? ((ArrayAttribute) value).elements() : List.of(value)) {
      if (applied.add(new Applied(id, decoration, each))) {
        write(id, WHOLE, decoration, each);
      }
    }
  }

  private void write(int id, int member, Decoration decoration, Attribute value) {
    Draft draft = module.draft().add(id);
    if (member != WHOLE) {
      draft.add(member);
    }
    draft.add(SpirvAttributes.decorationKind(), decoration);
    if (!addOperands(draft, decoration, value)) {
      String name = SpirvAttributes.decorationKind().spellingOf(decoration);
      throw module.error(
          "has the decoration " + name + " with " + value + ", which is not what that takes");
    }
    draft.emit(opcodeOf(decoration, member != WHOLE), Section.DECORATIONS);
  }

  private CoreOpcode opcodeOf(Decoration decoration, boolean onMember) {
    List<Parameter> parameters = decoration.parameters();
    if (takesIds(decoration)) {
      module.require(
          onMember ? MEMBER_DECORATE_ID : DECORATE_ID, () -> " for a decoration that takes an id");
      return onMember ? CoreOpcode.MEMBER_DECORATE_ID_EXT : CoreOpcode.DECORATE_ID;
    }
    if (!parameters.isEmpty()
        && parameters.stream().allMatch(Parameter.STRING::equals)
        && module.has(DECORATE_STRING)) {
      return onMember ? CoreOpcode.MEMBER_DECORATE_STRING : CoreOpcode.DECORATE_STRING;
    }
    return onMember ? CoreOpcode.MEMBER_DECORATE : CoreOpcode.DECORATE;
  }

  private static boolean addOperands(Draft draft, Decoration decoration, Attribute value) {
    if (value instanceof LinkageAttribute linkage) {
      draft
          .addString(linkage.linkageName())
          .add(SpirvAttributes.linkageTypeKind(), linkage.linkageType());
      return decoration == Decoration.LINKAGE_ATTRIBUTES;
    }
    List<Parameter> parameters = decoration.parameters();
    List<Attribute> operands =
        value instanceof ArrayAttribute list
            ? list.elements()
            : value == UnitAttribute.UNIT ? List.of() : List.of(value);
    boolean fits = operands.size() == parameters.size();
    for (int i = 0; fits && i < operands.size(); i++) {
      fits = addOperand(draft, parameters.get(i), operands.get(i));
    }
    return fits;
  }

  private static boolean addOperand(Draft draft, Parameter parameter, Attribute operand) {
    Parameter.Form form = parameter.form();
    if (form == Parameter.Form.ID || form == Parameter.Form.SCOPE_ID) {
      draft.constant(operand);
    } else if (form == Parameter.Form.INTEGER && DecorationNames.isWord(operand)) {
      draft.add((int) ((IntegerAttribute) operand).longValue());
    } else if (form == Parameter.Form.ENUM) {
      return addEnum(draft, parameter.values().orElseThrow(), operand);
    } else if (form == Parameter.Form.INTEGERS && AttributeKinds.INTS.holds(operand)) {
      draft.addAll(AttributeKinds.INTS.unwrap(operand));
    } else if (form == Parameter.Form.FLOAT && AttributeKinds.FLOAT.holds(operand)) {
      draft.add((int) ((FloatAttribute) operand).bits());
    } else if (form == Parameter.Form.STRING && operand instanceof StringAttribute text) {
      draft.string(text.value());
    } else {
      return false;
    }
    return true;
  }

  private static <J> boolean addEnum(Draft draft, EnumKind<J> kind, Attribute operand) {
    Optional<J> value = DecorationNames.enumOperand(kind, operand);
    value.ifPresent(each -> draft.add(kind, each));
    return value.isPresent();
  }
}
