package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.Shape;
import java.util.List;

/**
 * The layout of a memref as steps through memory: {@code strided<[?, 1], offset: 4>}. An unknown
 * number is {@link Shape#DYNAMIC}.
 *
 * @param strides for each dimension, how many elements lie between neighbours
 * @param offset where the first element lies
 */
public record StridedLayoutAttribute(List<Long> strides, long offset) implements Attribute {
  /** Copies the strides. */
  public StridedLayoutAttribute {
    strides = List.copyOf(strides);
  }

  @Override
  public int hashCode() {
    return Hashes.of(Hashes.ofList(strides), offset);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
