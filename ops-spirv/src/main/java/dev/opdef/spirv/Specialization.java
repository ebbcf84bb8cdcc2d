package dev.opdef.spirv;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.constant.ReferenceOfOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantOperationOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.type.SpirvType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
   * Makes all default values final. Functions then hold them, and the scalars and vectors that
   * follow from them, as plain constants. The symbols stay, without ids, for the types that name
   * them.
   */
  public static void freeze(SpirvModuleOp module) {
    replaceable(module)
        .forEach(constant -> constant.removeAttribute(DecorationNames.of(Decoration.SPEC_ID)));
    Symbols symbols = new Symbols();
    Map<Operation, Optional<Attribute>> values = new HashMap<>();
    List<GlobalValueOp> ops = new ArrayList<>();
    module.walk(GlobalValueOp.class, ops::add);
    ops.removeIf(op -> !op.extraAttributes().isEmpty());
    for (GlobalValueOp op : ops) {
      if (op instanceof ReferenceOfOp use) {
        symbols
            .lookup(module, use.specConst())
            .filter(symbol -> symbol.extraAttributes().isEmpty())
            .flatMap(symbol -> values.computeIfAbsent(symbol, unused -> valueOf(List.of(use))))
            .ifPresent(value -> replace(use, value));
      } else if (op instanceof SpecConstantOperationOp operation) {
        freeze(operation);
      }
    }
  }

  private static void freeze(SpecConstantOperationOp operation) {
    List<Operation> steps = new ArrayList<>();
    operation.instruction().operands().forEach(each -> each.definingOp().ifPresent(steps::add));
    if (steps.stream().allMatch(ConstantOp.class::isInstance)
        && operation.instruction().extraAttributes().isEmpty()) {
      steps.add(operation);
      valueOf(steps).ifPresent(value -> replace(operation, value));
    }
  }

  /** Returns the scalar or vector that the last op gives, unless only a device can tell. */
  private static Optional<Attribute> valueOf(List<Operation> ops) {
    Type type = ops.get(ops.size() - 1).result(0).type();
    if (type instanceof SpirvType) {
      return Optional.empty();
    }
    try {
      return Evaluator.create().evaluate(ops, Map.of()).get(0).toAttribute(type);
    } catch (EvaluationException noValue) {
      return Optional.empty();
    }
  }

  private static void replace(Operation op, Attribute value) {
    Operations.replace(op, new SpirvOps(Builder.before(op)).constant(value).results());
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
