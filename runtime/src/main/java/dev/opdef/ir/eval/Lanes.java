package dev.opdef.ir.eval;

import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the elements of broadcast operands, and collects the answers of a method on scalars.
 *
 * @hidden
 */
public final class Lanes {
  private final Tensor[] operands;
  private final Shape shape;
  private final Cells answers;
  private final int[] positions;

  /** For each operand and dimension, how far a step moves in it. Null if none is stretched. */
  private final int @Nullable [][] strides;

  /** For each operand, whether it has an element for each answer, and not one for all. */
  private final int[] moves;

  private final int[] index;
  private int at = -1;

  Lanes(Tensor[] operands, Shape shape, Type elementType) {
    this.operands = operands;
    this.shape = shape;
    int size = Cells.countOf(shape);
    positions = new int[operands.length];
    moves = new int[operands.length];
    boolean splat = true;
    boolean stretched = false;
    for (int i = 0; i < operands.length; i++) {
      moves[i] = operands[i].isSplat() ? 0 : 1;
      splat &= moves[i] == 0;
      stretched |= moves[i] == 1 && operands[i].size() != size;
    }
    answers = Cells.allocate(elementType, splat ? Math.min(size, 1) : size);
    strides = stretched ? strides(operands, shape) : null;
    index = new int[stretched ? shape.rank() : 0];
  }

  private static int[][] strides(Tensor[] operands, Shape shape) {
    int[][] strides = new int[operands.length][shape.rank()];
    for (int i = 0; i < operands.length; i++) {
      int stride = 1;
      for (int back = 1; back <= operands[i].rank() && back <= shape.rank(); back++) {
        int size = operands[i].dim(operands[i].rank() - back);
        strides[i][shape.rank() - back] = size == 1 ? 0 : stride;
        stride *= size;
      }
    }
    return strides;
  }

  /** Goes to the next element, and returns whether there is one. */
  public boolean next() {
    if (++at >= answers.count) {
      return false;
    }
    if (strides != null && at > 0) {
      advance(strides);
    }
    return true;
  }

  private void advance(int[][] strides) {
    for (int d = index.length - 1; ; d--) {
      boolean wraps = index[d] + 1 == shape.dim(d);
      int distance = wraps ? -index[d] : 1;
      index[d] += distance;
      for (int i = 0; i < positions.length; i++) {
        positions[i] += distance * strides[i][d];
      }
      if (!wraps) {
        return;
      }
    }
  }

  private int position(int operand) {
    return strides != null ? positions[operand] : at * moves[operand];
  }

  /** Returns an operand's element of {@code i1}. */
  public boolean booleanOf(int operand) {
    return bitsOf(operand) != 0;
  }

  /** Returns an operand's integer element. Here {@code i1} is signed too. */
  public long longOf(int operand) {
    long value = operands[operand].longAt(position(operand));
    return value == 1 && operands[operand].elementType().equals(IntegerType.I1) ? -1 : value;
  }

  /** Returns an operand's integer element in two's complement. */
  public long signedOf(int operand) {
    return Scalars.signed(bitsOf(operand), Scalars.width(operands[operand].elementType()));
  }

  /** Returns an operand's float element. */
  public double doubleOf(int operand) {
    return operands[operand].doubleAt(position(operand));
  }

  /** Returns the bits of an operand's element. */
  public long bitsOf(int operand) {
    return operands[operand].bitsAt(position(operand));
  }

  /** Takes the answer for an element of {@code i1}. */
  public void put(boolean answer) {
    answers.putBits(at, answer ? 1 : 0);
  }

  /** Takes the low bits of an answer. */
  public void put(long answer) {
    answers.putBits(at, answer);
  }

  /** Takes the answer for a float element. */
  public void put(double answer) {
    answers.putBits(at, answers.bitsOf(answer));
  }

  Tensor finish() {
    return new Tensor(shape, answers);
  }

  /** Returns an answer with the element that was being computed, and the values that it was for. */
  Undefined explained(Undefined answer) {
    if (at < 0 || at >= answers.count) {
      return answer;
    }
    List<String> values = new ArrayList<>();
    for (int i = 0; i < operands.length; i++) {
      if (!operands[i].isDefined(position(i))) {
        return Undefined.because("operand #%s is undefined", i).at(shape, at);
      }
      values.add(Descriptions.element(operands[i], position(i)));
    }
    return Undefined.because(
        "%s, for (%s)", answer.at(shape, at).getMessage(), String.join(", ", values));
  }
}
