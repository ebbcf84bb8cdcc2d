package dev.opdef.tosa.internal.lower;

import dev.opdef.core.builtin.UnrealizedConversionCastOp;
import dev.opdef.core.func.CallOp;
import dev.opdef.core.func.FuncOp;
import dev.opdef.core.quant.QuantizedType;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.ControlFlowOp;
import dev.opdef.tosa.ShapeOp;
import dev.opdef.tosa.internal.retype.Numbers;
import dev.opdef.tosa.internal.retype.Signs;
import dev.opdef.tosa.internal.retype.WidenIntegersPass;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which pass would let an op into a graph. */
final class Advice {
  static final String FOR_OPEN_SIZES =
      "--tosa-set-input-shapes fixes the sizes of the inputs, and"
          + " --tosa-infer-shapes=convert-function-boundaries those that follow from them";

  private Advice() {}

  static Optional<String> at(Operation op) {
    List<Type> types = typesOf(op);
    List<Type> elements = types.stream().map(ShapedType::elementTypeOrSelf).toList();
    if (op instanceof CallOp) {
      return Optional.of("--inline replaces a call by the body of its function");
    } else if (op instanceof ControlFlowOp) {
      return Optional.of("a graph has no control flow, so split the model around it");
    } else if (op instanceof FuncOp function && function.isDeclaration()) {
      return Optional.of("--symbol-dce erases a private function that nothing uses");
    } else if (GraphConstants.valuesOf(op)
        .filter(values -> !Numbers.areAtHand(values))
        .isPresent()) {
      return Optional.of(
          "--tosa-to-spirv-tosa-mark-graph-constants leaves such data to the application");
    } else if (op instanceof ShapeOp && !(op instanceof ConstShapeOp)) {
      return Optional.of(
          "--canonicalize folds a shape op once the sizes are known; " + FOR_OPEN_SIZES);
    } else if (Signs.of(op) != Signs.IGNORED) {
      String first =
          elements.stream().anyMatch(QuantizedType.class::isInstance)
              ? "after --tosa-strip-quant-types, "
              : "";
      return Optional.of(
          first + "--tosa-convert-integer-type-to-signless rewrites ops on unsigned integers");
    } else if (WidenIntegersPass.appliesTo(op)) {
      return Optional.of("--tosa-widen-integers gives it the integers that it is defined for");
    } else if (types.stream().anyMatch(Advice::isOpen)) {
      return Optional.of(FOR_OPEN_SIZES);
    } else if (elements.contains(IntegerType.I64)) {
      return Optional.of("--tosa-narrow-i64-to-i32=convert-function-boundaries removes i64");
    } else if (elements.contains(FloatType.F64)) {
      return Optional.of("--tosa-narrow-f64-to-f32=convert-function-boundaries removes f64");
    } else if (op.operandCount() > 0
        && op.operands().stream()
            .allMatch(operand -> operand.definingOp().filter(Advice::isConstant).isPresent())) {
      return Optional.of("--canonicalize may fold it, as its operands are constants");
    }
    return Optional.empty();
  }

  static boolean isOpen(Type type) {
    return type instanceof ShapedType shaped && !shaped.shape().isStatic();
  }

  /** A constant that has been lowered stands behind a cast. */
  private static boolean isConstant(Operation op) {
    return op.has(ConstantLike.class)
        || (op instanceof UnrealizedConversionCastOp
            && op.operandCount() == 1
            && Values.constantOf(op.operand(0)).isPresent());
  }

  private static List<Type> typesOf(Operation op) {
    return op instanceof FuncOp function
        ? Stream.concat(
                function.argumentTypes().stream(), function.functionType().results().stream())
            .toList()
        : Stream.concat(op.operands().stream(), op.results().stream())
            .<Type>map(Value::type)
            .toList();
  }
}
