package dev.opdef.spirv;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operations;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.ReferenceOfOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.binary.DecorationNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Sets a module's specialization constants. */
public final class Specialization {
  private Specialization() {}

  /**
   * Gives constants other default values, which the client may still replace.
   *
   * @param values for each id, a boolean, a number or its text, which the constant's type must hold
   * @throws DiagnosticException if no constant has an id, or a value does not suit; nothing has
   *     changed then
   */
  public static void setDefaults(SpirvModuleOp module, Map<Integer, ?> values) {
    Map<SpecConstantOp, Attribute> changes = new LinkedHashMap<>();
    Set<Integer> ids = new TreeSet<>();
    for (SpecConstantOp constant : replaceable(module)) {
      int id = constant.clientId().orElseThrow();
      ids.add(id);
      Object value = values.get(id);
      if (value != null) {
        changes.put(constant, valueFor(constant, value));
      }
    }
    for (int id : new TreeSet<>(values.keySet())) {
      Diagnostics.of(module)
          .require(ids.contains(id), "has no specialization constant %s; its ids are %s", id, ids);
    }
    changes.forEach(
        (constant, value) ->
            SpirvSetters.setSpecConstantDefaultValue(constant, (TypedAttribute) value));
  }

  /**
   * Makes all default values final. Functions then hold them as plain constants, which can be
   * folded.
   */
  public static void freeze(SpirvModuleOp module) {
    Map<String, Attribute> plain = new HashMap<>();
    for (SpecConstantOp constant : replaceable(module)) {
      constant.removeAttribute(DecorationNames.of(Decoration.SPEC_ID));
      if (constant.extraAttributes().isEmpty()) {
        plain.put(constant.symName(), constant.defaultValue());
      }
    }
    module.walk(
        ReferenceOfOp.class,
        use -> {
          Attribute value = plain.get(use.specConst());
          if (value != null && use.extraAttributes().isEmpty()) {
            Operations.replace(use, new SpirvOps(Builder.before(use)).constant(value).results());
          }
        });
  }

  private static List<SpecConstantOp> replaceable(SpirvModuleOp module) {
    List<SpecConstantOp> constants = new ArrayList<>();
    module.walk(SpecConstantOp.class, constants::add);
    constants.removeIf(constant -> constant.clientId().isEmpty());
    return constants;
  }

  private static Attribute valueFor(SpecConstantOp constant, Object value) {
    Type type = constant.type();
    // A float's own digits would stand for another number of a wider type.
    Object exact = value instanceof Float single ? (Object) single.doubleValue() : value;
    String text = exact.toString().replace("Infinity", "inf").replace("NaN", "nan");
    try {
      return Datum.parse(text, type, Context.of())
          .toAttribute(type)
          .orElseThrow(IllegalArgumentException::new);
    } catch (IllegalArgumentException unsuitable) {
      throw Diagnostics.of(constant).error("is '" + type + "', and cannot be set to " + value);
    }
  }
}
