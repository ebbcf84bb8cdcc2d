package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.Parameter;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns decorations into attributes of ops, and into parts of types. */
final class DecorationReader {
  private final ModuleReader module;
  private final Annotations annotations;

  DecorationReader(ModuleReader module, Annotations annotations) {
    this.module = module;
    this.annotations = annotations;
  }

  /** Gives an instruction its decorations, as attributes beside those that it declares. */
  void addToInstruction(int id, OperationState state) {
    if (annotations.isDecorated(id)) {
      ofValue(id)
          .forEach(
              (name, value) -> {
                boolean taken = state.definition().attributeIndex(name) >= 0;
                state.setAttribute(taken ? name + DecorationNames.SUFFIX : name, value);
              });
    }
  }

  /** Gives a symbol its decorations, some of which it may declare as attributes. */
  void addToSymbol(int id, OperationState state) {
    ofValue(id).forEach(state::setAttribute);
  }

  /** Returns the attributes of a function's or a graph's parameter. */
  DictionaryAttribute ofParameter(int id) {
    Map<String, Attribute> all = ofValue(id);
    if (all.isEmpty()) {
      return DictionaryAttribute.EMPTY;
    }
    if (all.size() == 1 && all.containsValue(UnitAttribute.UNIT)) {
      Decoration only = DecorationNames.find(all.keySet().iterator().next()).orElseThrow();
      return DictionaryAttribute.EMPTY.with(
          Layout.DECORATION, SpirvAttributes.decorationKind().wrap(only));
    }
    return DictionaryAttribute.EMPTY.with(Layout.DECORATIONS, DictionaryAttribute.of(all));
  }

  /** Returns the decorations of an id by name. One that has several values is an array of them. */
  Map<String, Attribute> ofValue(int id) {
    Map<String, Set<Attribute>> uses = new HashMap<>();
    for (Annotations.Decorating each : annotations.take(id)) {
      if (each.member() != Annotations.WHOLE) {
        throw each.in().error("id " + id + " is not a struct");
      }
      TypeDecorations.Entry entry = read(each, false);
      uses.computeIfAbsent(DecorationNames.of(entry.decoration()), unused -> new LinkedHashSet<>())
          .add(entry.value());
    }
    Map<String, Attribute> attributes = new HashMap<>();
    uses.forEach((name, values) -> attributes.put(name, oneOrArray(List.copyOf(values))));
    return attributes;
  }

  /** Returns the decorations of a type's members, and after them those of the type itself. */
  List<TypeDecorations> ofType(int id, int memberCount) {
    List<List<TypeDecorations.Entry>> entries = new ArrayList<>();
    for (int i = 0; i <= memberCount; i++) {
      entries.add(new ArrayList<>());
    }
    for (Annotations.Decorating each : annotations.take(id)) {
      if (each.member() >= memberCount) {
        throw each.in().error("type " + id + " has no member " + each.member());
      }
      entries
          .get(each.member() == Annotations.WHOLE ? memberCount : each.member())
          .add(read(each, true));
    }
    return entries.stream().map(TypeDecorations::new).toList();
  }

  private TypeDecorations.Entry read(Annotations.Decorating decorating, boolean onType) {
    Instruction in = decorating.in().from(decorating.start());
    Decoration decoration = in.value(SpirvAttributes.decorationKind());
    Attribute value =
        switch (decoration) {
          case LINKAGE_ATTRIBUTES ->
              SpirvAttributes.linkageAttributes(
                  in.string(), in.value(SpirvAttributes.linkageTypeKind()));
          // As in MLIR, a member has the number and a variable has the name.
          case BUILT_IN ->
              onType
                  ? IntegerAttribute.ofBits(IntegerType.I32, in.word())
                  : StringAttribute.of(
                      SpirvAttributes.builtInKind()
                          .spellingOf(in.value(SpirvAttributes.builtInKind())));
          default ->
              oneOrArray(decoration.parameters().stream().map(each -> read(each, in)).toList());
        };
    in.finish();
    return new TypeDecorations.Entry(decoration, value);
  }

  private Attribute read(Parameter parameter, Instruction in) {
    return switch (parameter.form()) {
      case ID, SCOPE_ID -> module.constants.attribute(in.id(), in);
      case INTEGER -> IntegerAttribute.ofBits(IntegerType.I32, in.word());
      case INTEGERS -> AttributeKinds.INTS.wrap(in.remainingWords());
      case FLOAT -> FloatAttribute.ofBits(FloatType.F32, in.bits(Integer.SIZE));
      case STRING -> StringAttribute.of(in.string());
      case ENUM -> parameter.values().orElseThrow().readLiteral(new Operands(module, in, null));
    };
  }

  private static Attribute oneOrArray(List<Attribute> values) {
    return switch (values.size()) {
      case 0 -> UnitAttribute.UNIT;
      case 1 -> values.get(0);
      default -> ArrayAttribute.of(values);
    };
  }
}
