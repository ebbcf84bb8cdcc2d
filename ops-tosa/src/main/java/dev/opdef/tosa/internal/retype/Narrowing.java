package dev.opdef.tosa.internal.retype;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.ArgMaxOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.ConstOp;
import dev.opdef.tosa.ControlFlowOp;
import dev.opdef.tosa.DimOp;
import dev.opdef.tosa.ReshapeOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.VariableAccessOp;
import dev.opdef.tosa.VariableOp;
import dev.opdef.tosa.YieldOp;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Movement;
import dev.opdef.tosa.internal.rewrite.Replacements;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Halves the width of the elements in tosa ops. Other dialects keep theirs, behind a cast. */
public interface Narrowing extends ElementConversion {
  /** Returns whether ops are narrowed even if their results may change. */
  boolean aggressiveRewrite();

  /** Returns whether functions take and give the narrow type. */
  boolean convertFunctionBoundaries();

  @Override
  default Numbers numbers() {
    return aggressiveRewrite() ? Numbers.NEAREST : Numbers.EXACT;
  }

  @Override
  default Optional<Type> convertType(Type type) {
    return type instanceof TensorType
        ? ElementConversion.super.convertType(type)
        : Optional.of(type);
  }

  /** A variable is seen from outside, and keeps its type. */
  @Override
  default boolean retypes(Operation op) {
    if (op instanceof FunctionLikeOp) {
      return convertFunctionBoundaries();
    }
    return op.has(ConstantLike.class)
        ? op.result(0).users().stream().allMatch(this::followsOperands) || op instanceof TosaOp
        : followsOperands(op);
  }

  private boolean followsOperands(Operation op) {
    return op instanceof TosaOp && !(op instanceof VariableOp || op instanceof VariableAccessOp);
  }

  @Override
  default void requireConvertible(Operation op, Diagnostics out) {
    out.require(
        aggressiveRewrite() || !isWide(op) || !followsOperands(op) || computesNoNewNumber(op),
        "its result may need all 64 bits");
  }

  private boolean isWide(Operation op) {
    return Stream.concat(op.operands().stream(), op.results().stream())
        .map(Elements::of)
        .anyMatch(element -> !convertElement(element).equals(element));
  }

  /** What is folded in its full width needs no narrowing. */
  @Override
  default void run(Operation root, Consumer<Diagnostic> report) {
    List<TensorOp> ops = new ArrayList<>();
    root.walk(TensorOp.class, ops::add);
    for (TensorOp op : ops) {
      if (!isWide(op)) {
        continue;
      }
      if (op instanceof CastOp cast && cast.input().type().equals(cast.output().type())) {
        Operations.replace(cast, List.of(cast.input()));
      } else if (foldsForFree(op)) {
        Replacements.fold(op);
      }
    }
    ElementConversion.super.run(root, report);
  }

  private static boolean foldsForFree(TensorOp op) {
    if (op instanceof ReshapeOp reshape) {
      return reshape.input1().hasOneUse() || isSplat(reshape.input1());
    }
    return Movement.elementwiseOperands(op) > 0
        && op.operands().stream().allMatch(Narrowing::isSplat);
  }

  private static boolean isSplat(Value<?> value) {
    return Values.constantOf(value).orElse(null) instanceof DenseElementsAttribute dense
        && dense.isSplat();
  }

  private static boolean computesNoNewNumber(Operation op) {
    if (op instanceof ArgMaxOp argmax) {
      Shape input = argmax.input().type().shape();
      return input.hasRank()
          && !input.isDynamic(argmax.axis())
          && input.dim(argmax.axis()) <= Integer.MAX_VALUE;
    }
    return Movement.onlyMoves(op)
        || op instanceof ConstOp
        || op instanceof CastOp
        || op instanceof ClampOp
        || op instanceof DimOp
        || op instanceof ControlFlowOp
        || op instanceof YieldOp;
  }

  @Override
  default Optional<Value<?>> cast(Value<?> value, Type wanted, Builder builder) {
    return wanted instanceof TensorType tensor
        ? Optional.of(new TosaOps(builder).cast(tensor, value.as(TensorType.class)).output())
        : Optional.empty();
  }

  @Override
  default Optional<String> advice(Operation op) {
    return Optional.of("the option aggressive-rewrite narrows it even so");
  }
}
