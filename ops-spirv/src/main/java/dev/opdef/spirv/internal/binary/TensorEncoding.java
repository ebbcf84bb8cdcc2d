package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.TypeEncoding;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.constant.CompositeAttribute;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The element type, then as far as they are known the rank and an array of the sizes. */
public final class TensorEncoding implements TypeEncoding<ArmTensorType> {
  private static final int MAX_RANK = 1 << 10;

  @Override
  public void encode(InstructionWriter out, ArmTensorType tensor) {
    out.type(tensor.elementType());
    if (tensor.hasRank()) {
      out.constant(IntegerAttribute.of(IntegerType.I32, tensor.rank()));
      if (tensor.shape().isStatic()) {
        out.constant(arrayOf(tensor.shape().toArray()));
      }
    }
  }

  private static Attribute arrayOf(long[] sizes) {
    Type element =
        Arrays.stream(sizes).allMatch(size -> size >>> Integer.SIZE == 0)
            ? IntegerType.I32
            : IntegerType.I64;
    // With a type of its own, the length is the rank's constant whatever other lengths are.
    Extent length =
        new Extent(IntegerAttribute.of(IntegerType.unsigned(Integer.SIZE), sizes.length));
    return SpirvAttributes.composite(
        ArrayAttribute.of(
            Arrays.stream(sizes)
                .<Attribute>mapToObj(size -> IntegerAttribute.ofBits(element, size))
                .toList()),
        SpirvTypes.array(length, element, 0, TypeDecorations.NONE));
  }

  @Override
  public ArmTensorType decode(InstructionReader in) {
    Type element = in.type();
    if (!in.hasMore()) {
      return SpirvTypes.armTensor(Shape.UNRANKED, element);
    }
    long rank = number(in.constant(), "a tensor's rank", in);
    if (rank < 1 || rank > MAX_RANK) {
      throw in.error("a tensor's rank must be 1 to " + MAX_RANK + ", but is " + rank);
    }
    return SpirvTypes.armTensor(
        in.hasMore() ? readShape((int) rank, in) : Shape.dynamic((int) rank), element);
  }

  private static Shape readShape(int rank, InstructionReader in) {
    Attribute shape = in.constant();
    List<Attribute> sizes = List.of();
    if (shape instanceof CompositeAttribute composite) {
      sizes = composite.parts().elements();
    } else if (shape instanceof ReplicatedAttribute replicated) {
      sizes = Collections.nCopies(rank, replicated.part());
    }
    if (sizes.size() != rank) {
      throw in.error("a tensor's shape must be a constant array of " + rank + " integers");
    }
    return Shape.of(
        sizes.stream().mapToLong(size -> number(size, "a tensor's size", in)).toArray());
  }

  private static long number(Attribute constant, String what, InstructionReader in) {
    if (constant instanceof IntegerAttribute number && Signs.valueOf(number) >= 0) {
      return Signs.valueOf(number);
    }
    throw in.error(what + " must be a plain constant that is not negative, but is " + constant);
  }
}
