package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.memref.DmaStartOp;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Takes the one list of operands of {@code memref.dma_start} apart, by the ranks of its buffers.
 */
public final class DmaOperands {
  private final Iterator<Value<?>> remaining;
  private final Diagnostics out;

  private DmaOperands(List<Value<?>> operands, Diagnostics out) {
    this.remaining = operands.iterator();
    this.out = out;
  }

  /** Returns what the operands mean, or reports the first that is missing or wrong. */
  public static DmaStartOp.Transfer read(List<Value<?>> operands, Diagnostics out) {
    return new DmaOperands(operands, out).transfer();
  }

  private DmaStartOp.Transfer transfer() {
    DmaStartOp.Position source = position("source");
    DmaStartOp.Position target = position("target");
    Value<IndexType> count = index("the number of elements");
    DmaStartOp.Position tag = position("tag");
    Optional<DmaStartOp.Stride> stride =
        remaining.hasNext()
            ? Optional.of(
                new DmaStartOp.Stride(
                    index("the stride"), index("the number of elements in each stride")))
            : Optional.empty();
    out.require(!remaining.hasNext(), "has more than two operands after the indices of its tag");
    return new DmaStartOp.Transfer(source, target, count, tag, stride);
  }

  private DmaStartOp.Position position(String name) {
    Value<?> buffer = next("the " + name);
    if (!(buffer.type() instanceof MemRefType type && type.hasRank())) {
      throw out.error("needs a ranked memref as the " + name + ", but has '" + buffer.type() + "'");
    }
    List<Value<IndexType>> indices = new ArrayList<>();
    while (indices.size() < type.rank()) {
      indices.add(index("index #" + indices.size() + " of the " + name));
    }
    return new DmaStartOp.Position(buffer.as(MemRefType.class), indices);
  }

  private Value<IndexType> index(String role) {
    Value<?> value = next(role);
    out.require(
        value.type() instanceof IndexType,
        "needs the type 'index' for %s, but has '%s'",
        role,
        value.type());
    return value.as(IndexType.class);
  }

  private Value<?> next(String role) {
    out.require(remaining.hasNext(), "lacks an operand for %s", role);
    return remaining.next();
  }
}
