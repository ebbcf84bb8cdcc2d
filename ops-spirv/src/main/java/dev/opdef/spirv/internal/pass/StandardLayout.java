package dev.opdef.spirv.internal.pass;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds the offsets and strides that a buffer's struct lacks, by Vulkan's rules for storage. */
final class StandardLayout {
  private record Placed(Type type, long size, long alignment) {}

  private final Diagnostics out;
  private final Map<Type, Placed> known = new HashMap<>();

  private StandardLayout(Diagnostics out) {
    this.out = out;
  }

  /** Returns a struct as it is if all its members have offsets, and else one that is laid out. */
  static Type complete(StructType block, Diagnostics out) {
    return block.members().stream().allMatch(member -> member.offset().isPresent())
        ? block
        : new StandardLayout(out).place(block).type();
  }

  private Placed place(Type type) {
    Placed placed = known.get(type);
    if (placed == null) {
      placed = placeAnew(type);
      known.put(type, placed);
    }
    return placed;
  }

  private Placed placeAnew(Type type) {
    if (type instanceof StructType struct) {
      return placeStruct(struct);
    } else if (type instanceof ArrayType array && array.partCount().isPresent()) {
      Placed element = place(array.elementType());
      int stride = strideOf(element, array.decorations());
      Type strided =
          SpirvTypes.array(
              array.length(),
              element.type(),
              array.copy(),
              with(array.decorations(), Decoration.ARRAY_STRIDE, stride));
      return new Placed(
          strided, (long) stride * word(array.partCount().getAsLong()), element.alignment());
    } else if (type instanceof RuntimeArrayType array) {
      Placed element = place(array.elementType());
      int stride = strideOf(element, array.decorations());
      return new Placed(
          SpirvTypes.rtarray(
              element.type(), with(array.decorations(), Decoration.ARRAY_STRIDE, stride)),
          0,
          element.alignment());
    } else if ((type instanceof VectorType || SpirvType.isScalar(type))
        && Components.widthOf(type) >= Byte.SIZE) {
      long bytes = Components.widthOf(type) / Byte.SIZE;
      long count = Components.countOf(type);
      return new Placed(type, bytes * count, bytes * (count > 2 ? 4 : count));
    }
    throw out.error("cannot lay out '" + type + "' in a buffer; give each member its offset");
  }

  private Placed placeStruct(StructType struct) {
    List<StructMember> members = new ArrayList<>();
    long end = 0;
    long alignment = 1;
    for (StructMember member : struct.members()) {
      Placed part = place(member.type());
      int offset = member.offset().orElse(word(roundUp(end, part.alignment())));
      members.add(
          new StructMember(
              member.names(), part.type(), with(member.decorations(), Decoration.OFFSET, offset)));
      end = Math.max(end, offset + part.size());
      alignment = Math.max(alignment, part.alignment());
    }
    return new Placed(
        StructType.of(struct.name(), members, struct.decorations()),
        roundUp(end, alignment),
        alignment);
  }

  private int strideOf(Placed element, TypeDecorations stated) {
    return stated
        .number(Decoration.ARRAY_STRIDE)
        .orElse(word(roundUp(element.size(), element.alignment())));
  }

  private static TypeDecorations with(TypeDecorations stated, Decoration decoration, int number) {
    return stated.has(decoration) ? stated : stated.with(decoration, number);
  }

  private int word(long bytes) {
    out.require(bytes <= Integer.MAX_VALUE, "cannot lay out a buffer of over 2 GiB");
    return (int) bytes;
  }

  private static long roundUp(long bytes, long alignment) {
    return (bytes + alignment - 1) / alignment * alignment;
  }
}
