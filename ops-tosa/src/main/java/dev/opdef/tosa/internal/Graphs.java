package dev.opdef.tosa.internal;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.YieldOp;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The rules that the regions of conditionals and loops share. */
public final class Graphs {
  private Graphs() {}

  /** Returns the types that a graph yields. */
  public static List<Type> yielded(String name, Region graph, Diagnostics out) {
    if (graph.entry().lastOp().orElse(null) instanceof YieldOp end) {
      return Values.typesOf(end.operands());
    }
    throw out.error("needs '" + name + "' to end in 'tosa.yield'");
  }

  /** Checks that two lists of types agree in length, element types and all known sizes. */
  public static void requireMatch(
      String leftName, List<Type> left, String rightName, List<Type> right, Diagnostics out) {
    out.require(
        left.size() == right.size(),
        "needs as many %s as %s, but got %s and %s",
        leftName,
        rightName,
        left.size(),
        right.size());
    for (int i = 0; i < left.size(); i++) {
      out.require(
          left.get(i) instanceof TensorType one
              && right.get(i) instanceof TensorType other
              && one.elementType().equals(other.elementType())
              && one.shape().isCompatibleWith(other.shape()),
          "needs the %s to match the %s, but #%s is '%s' in one and '%s' in the other",
          leftName,
          rightName,
          i,
          left.get(i),
          right.get(i));
    }
  }

  /** Checks that a type is a tensor that holds one boolean. */
  public static void requireCondition(String name, Type type, Diagnostics out) {
    out.require(
        type instanceof TensorType tensor
            && tensor.elementType().equals(IntegerType.I1)
            && (!tensor.hasRank() || tensor.shape().isCompatibleWith(ones(tensor.rank()))),
        "needs %s to be a tensor of one i1, but got '%s'",
        name,
        type);
  }

  private static Shape ones(int rank) {
    long[] sizes = new long[rank];
    Arrays.fill(sizes, 1);
    return Shape.of(sizes);
  }

  /** Checks that no op inside {@code owner} uses a value that is defined outside it. */
  public static void requireIsolated(Operation owner, Diagnostics out) {
    owner.walk(
        inner -> {
          for (int i = 0; !inner.equals(owner) && i < inner.operandCount(); i++) {
            out.require(
                isDefinedIn(owner, inner.operand(i)),
                "is not conformant to the TOSA specification: each region must be isolated from above,"
                    + " but operand #%s of '%s' comes from outside; pass it in 'input_list'",
                i,
                inner.operationName());
          }
        });
  }

  private static boolean isDefinedIn(Operation owner, Value<?> value) {
    Optional<Operation> around = value.parentBlock().flatMap(Block::parentOp);
    while (around.isPresent() && !around.get().equals(owner)) {
      around = around.get().parentOp();
    }
    return around.isPresent();
  }
}
