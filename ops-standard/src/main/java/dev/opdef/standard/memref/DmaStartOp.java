package dev.opdef.standard.memref;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.DmaOperands;
import dev.opdef.standard.internal.shaped.DmaStartSyntax;
import java.util.List;
import java.util.Optional;

/**
 * Starts to copy elements between buffers, and does not wait for the copy to end.
 *
 * <p>The operands are the source, the target, the number of elements, and the tag by which {@code
 * memref.dma_wait} names the transfer. Each buffer is followed by its indices. Two more operands
 * make the transfer strided: the stride, and how many elements are copied at each step.
 */
@Op(name = "dma_start")
@Reads
@Writes
@Syntax(DmaStartSyntax.class)
@Example(
    """
    memref.dma_start %a[%i, %j], %b[%k], %n, %tag[%t]
        : memref<40x8xf32>, memref<64xf32, 1>, memref<1xi32>""")
@Example(
    caption = "A strided transfer.",
    value =
        """
        memref.dma_start %a[%i], %b[%k], %n, %tag[%t], %stride, %per_stride
            : memref<320xf32>, memref<64xf32, 1>, memref<1xi32>""")
public interface DmaStartOp extends Operation {
  /**
   * An element of a buffer.
   *
   * @param buffer the buffer
   * @param indices one index for each of its dimensions
   */
  record Position(Value<MemRefType> buffer, List<Value<IndexType>> indices) {
    /** Copies the indices. */
    public Position {
      indices = List.copyOf(indices);
    }
  }

  /**
   * How a transfer skips elements.
   *
   * @param distance the number of elements from one step to the next
   * @param elementsPerStride how many are copied at each step
   */
  record Stride(Value<IndexType> distance, Value<IndexType> elementsPerStride) {}

  /**
   * The operands, by their meaning.
   *
   * @param source the first element that is read
   * @param target the first element that is written
   * @param count the number of elements
   * @param tag the element that stands for the transfer
   * @param stride how elements are skipped, if any are
   */
  record Transfer(
      Position source,
      Position target,
      Value<IndexType> count,
      Position tag,
      Optional<Stride> stride) {}

  /**
   * The source and its indices, the target and its indices, the number of elements, the tag and its
   * indices, and perhaps the stride and the elements for each stride.
   */
  @Operand
  List<Value<?>> arguments();

  /** Returns the operands of a valid op by their meaning. */
  default Transfer transfer() {
    return DmaOperands.read(operands(), Diagnostics.of(this));
  }

  /**
   * The source, the target and the tag are memrefs with a rank, each followed by one {@code index}
   * for each of its dimensions.
   *
   * <p>The number of elements is an {@code index}. After the tag's indices come two more of that
   * type, or none.
   */
  @Verify
  default void describesTransfer(Diagnostics out) {
    DmaOperands.read(operands(), out);
  }
}
