package dev.opdef.spirv.reflect;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.DefaultValues;
import dev.opdef.spirv.internal.Resources;
import dev.opdef.spirv.internal.binary.UniqueNames;
import dev.opdef.spirv.reflect.BlockLayout.Dimension;
import dev.opdef.spirv.reflect.BlockLayout.Member;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Measures the types of variables: their arrays, and where their members are. */
final class Layouts {
  /** A few types that share their parts can hold more members than any memory. */
  private static final int MAX_MEMBERS = 1_000_000;

  private static final int POINTER_BYTES = 8;

  private final DefaultValues values;
  private int members;

  Layouts(DefaultValues values) {
    this.values = values;
  }

  /** Returns how many elements a type's arrays have in all; empty if one has no length. */
  OptionalLong countOf(Type type, Diagnostics out) {
    long count = 1;
    for (Type array : Resources.arraysOf(type)) {
      OptionalLong length = lengthOf(array, out);
      if (length.isEmpty()) {
        return length;
      }
      count = product(count, length.getAsLong(), out);
    }
    return OptionalLong.of(count);
  }

  private OptionalLong lengthOf(Type array, Diagnostics out) {
    return array instanceof ArrayType fixed
        ? OptionalLong.of(values.size(fixed.length().constant(), out))
        : OptionalLong.empty();
  }

  /** Returns a struct's members, and counts them against the limit. */
  List<StructMember> membersOf(StructType struct, Diagnostics out) {
    members += struct.members().size();
    out.require(
        members <= MAX_MEMBERS, "takes reflection past its limit of %s members", MAX_MEMBERS);
    return struct.members();
  }

  BlockLayout of(StructType struct, Diagnostics out) {
    List<Member> placed = new ArrayList<>();
    for (StructMember member : membersOf(struct, out)) {
      placed.add(place(member, out));
    }
    return new BlockLayout(UniqueNames.debugName(struct.name()), placed);
  }

  private Member place(StructMember member, Diagnostics out) {
    TypeDecorations decorations = member.decorations();
    long offset = stated(decorations, Decoration.OFFSET, member, out);
    List<Dimension> dimensions = new ArrayList<>();
    for (Type array : Resources.arraysOf(member.type())) {
      TypeDecorations own =
          array instanceof ArrayType fixed
              ? fixed.decorations()
              : ((RuntimeArrayType) array).decorations();
      dimensions.add(
          new Dimension(lengthOf(array, out), stated(own, Decoration.ARRAY_STRIDE, member, out)));
    }
    Type element = Resources.elementOf(member.type());
    Optional<BlockLayout> inner =
        element instanceof StructType struct ? Optional.of(of(struct, out)) : Optional.empty();
    long size =
        dimensions.isEmpty()
            ? inner.map(BlockLayout::size).orElseGet(() -> sizeOf(member, out))
            : product(dimensions.get(0).length().orElse(0), dimensions.get(0).stride(), out);
    return new Member(
        member.name().orElse(""),
        element,
        offset,
        size,
        dimensions,
        decorations.number(Decoration.MATRIX_STRIDE),
        decorations.has(Decoration.ROW_MAJOR),
        inner);
  }

  private static long sizeOf(StructMember member, Diagnostics out) {
    Type type = member.type();
    if (type instanceof MatrixType matrix) {
      TypeDecorations decorations = member.decorations();
      int vectors = decorations.has(Decoration.ROW_MAJOR) ? matrix.rows() : matrix.columns();
      return vectors * stated(decorations, Decoration.MATRIX_STRIDE, member, out);
    } else if (type instanceof PointerLikeType) {
      return POINTER_BYTES;
    }
    Type scalar = type instanceof VectorType vector ? vector.elementType() : type;
    out.require(
        SpirvType.isScalar(scalar) && Scalars.width(scalar) >= Byte.SIZE,
        "holds %s, which has no size in a buffer",
        described(member));
    return Scalars.width(scalar) / Byte.SIZE * (type instanceof VectorType v ? v.dim(0) : 1);
  }

  private static long stated(
      TypeDecorations decorations, Decoration wanted, StructMember member, Diagnostics out) {
    OptionalInt number = decorations.number(wanted);
    if (number.isEmpty()) {
      String name = SpirvAttributes.decorationKind().spellingOf(wanted);
      throw out.error("holds " + described(member) + " without the decoration " + name);
    }
    return Integer.toUnsignedLong(number.getAsInt());
  }

  private static String described(StructMember member) {
    return member
        .name()
        .map(name -> "the member '" + name + "'")
        .orElseGet(() -> "a member of type '" + member.type() + "'");
  }

  /** The bound leaves room to add the offsets of any nest of structs. */
  private static long product(long a, long b, Diagnostics out) {
    out.require(
        a >= 0 && (double) a * b <= 0x1p62 && b >= 0,
        "has an array of over 2^62 bytes or elements");
    return a * b;
  }
}
