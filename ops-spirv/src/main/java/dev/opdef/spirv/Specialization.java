package dev.opdef.spirv;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.constant.ReferenceOfOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantOperationOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.DefaultValues;
import dev.opdef.spirv.internal.EmptySizes;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.type.SpirvType;
import java.util.ArrayList;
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
   * @throws DiagnosticException if no constant has an id, a value does not suit its type or an op,
   *     or the size of an array, a matrix or a workgroup falls below 1; nothing has changed then
   */
  public static void setDefaults(SpirvModuleOp module, Map<Integer, ?> values) {
    Map<SpecConstantOp, TypedAttribute> changes = new LinkedHashMap<>();
    Set<Integer> ids = new TreeSet<>();
    for (SpecConstantOp constant : replaceable(Stages.verified(module))) {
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
    Set<Diagnostic> emptyBefore = Set.copyOf(EmptySizes.in(module));
    exchange(changes);
    // An op that takes an attribute from a constant is verified by its value.
    List<Diagnostic> errors = module.verify();
    if (errors.isEmpty()) {
      errors = EmptySizes.in(module).stream().filter(each -> !emptyBefore.contains(each)).toList();
    }
    if (!errors.isEmpty()) {
      exchange(changes);
      throw new DiagnosticException(errors);
    }
  }

  /** Gives each constant its value in a map, and the map the values that they had. */
  private static void exchange(Map<SpecConstantOp, TypedAttribute> values) {
    values.replaceAll(
        (constant, value) -> {
          TypedAttribute before = constant.defaultValue();
          SpirvSetters.setSpecConstantDefaultValue(constant, value);
          return before;
        });
  }

  /**
   * Makes all default values final. Functions then hold them, and the scalars and vectors that
   * follow from them, as plain constants and attributes. The symbols stay, without ids, for the
   * types that name them.
   *
   * @throws DiagnosticException if a size would be below 1 for good; nothing has changed then
   */
  public static void freeze(SpirvModuleOp module) {
    List<Diagnostic> errors = EmptySizes.in(Stages.verified(module));
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    replaceable(module)
        .forEach(constant -> constant.removeAttribute(DecorationNames.of(Decoration.SPEC_ID)));
    DefaultValues values = new DefaultValues(module);
    Map<Operation, Attribute> frozen = new LinkedHashMap<>();
    module.walk(
        GlobalValueOp.class,
        op -> {
          if (canFreeze(op, frozen.keySet(), values)) {
            constantFor(op, values).ifPresent(value -> frozen.put(op, value));
          }
        });
    frozen.forEach(Specialization::replace);
    module.walk(op -> op.definition().attributes().forEach(member -> freeze(member, op)));
  }

  private static <J> void freeze(AttributeMember<J> member, Operation op) {
    if (member.isIndirect(op, member.stored(op))) {
      member.set(op, member.get(op));
    }
  }

  /** What has a decoration stays, and so does all that is made from it. */
  private static boolean canFreeze(GlobalValueOp op, Set<Operation> frozen, DefaultValues values) {
    if (!op.extraAttributes().isEmpty() || op.result(0).type() instanceof SpirvType) {
      return false;
    } else if (op instanceof ReferenceOfOp use) {
      Operation symbol = values.symbolOf(SymbolRefAttribute.of(use.specConst())).orElseThrow();
      return symbol.extraAttributes().isEmpty();
    }
    return op instanceof SpecConstantOperationOp operation
        && operation.instruction().extraAttributes().isEmpty()
        && operation.instruction().operands().stream()
            .map(operand -> operand.definingOp().orElseThrow())
            .allMatch(source -> source instanceof ConstantOp || frozen.contains(source));
  }

  private static Optional<Attribute> constantFor(GlobalValueOp op, DefaultValues values) {
    try {
      return values.of(op).toAttribute(op.result(0).type());
    } catch (EvaluationException leftToTheDevice) {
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

  private static TypedAttribute valueFor(SpecConstantOp constant, Object value) {
    Type type = constant.type();
    // A float's own digits would stand for another number of a wider type.
    Object exact = value instanceof Float single ? (Object) single.doubleValue() : value;
    String text = exact.toString().replace("Infinity", "inf").replace("NaN", "nan");
    try {
      return Datum.parse(text, type, Context.of())
          .toAttribute(type)
          .map(TypedAttribute.class::cast)
          .orElseThrow(IllegalArgumentException::new);
    } catch (IllegalArgumentException unsuitable) {
      throw Diagnostics.of(constant).error("is '" + type + "', and cannot be set to " + value);
    }
  }
}
