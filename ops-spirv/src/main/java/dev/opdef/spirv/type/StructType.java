package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.internal.binary.StructEncoding;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.syntax.StructText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Members of any types, with names, offsets and other decorations. Inside a struct that has a name,
 * {@code !spirv.struct<Name>} stands for that struct, so that it can point to itself.
 */
@Constraint("any SPIR-V struct type")
@TypeDef(name = "struct", opcode = 30)
@Encoding(StructEncoding.class)
@Example("!spirv.struct<(f32, i32)>")
@Example(
    caption = "With names, offsets in bytes and decorations, as a buffer needs them.",
    value =
        "!spirv.struct<Light, (\"color\": vector<3xf32> [0], \"range\": f32 [12, NonWritable]), Block>")
@Example(
    caption = "A struct that points to itself.",
    value = "!spirv.struct<Node, (!spirv.ptr<!spirv.struct<Node>, PhysicalStorageBuffer> [0])>")
@Written({
  "<[NAME,]? ([\"MEMBER\":]? TYPE [[OFFSET, DECORATION[=VALUE]?, ...]]?, ...) [, DECORATION, ...]?>",
  "<NAME>"
})
@Anchor("OpTypeStruct")
public interface StructType extends CompositeType, DatumType {
  /** The name, the members and the decorations, as they are written. */
  @Param
  @Storage(StructText.class)
  StructBody body();

  /** Returns a struct type without names or decorations. */
  static StructType of(Type... memberTypes) {
    return of("", Arrays.stream(memberTypes).map(StructMember::of).toList(), TypeDecorations.NONE);
  }

  /** Returns a struct type; its name may be empty. */
  static StructType of(String name, List<StructMember> members, TypeDecorations decorations) {
    return SpirvTypes.struct(StructBody.of(name, members, decorations));
  }

  /** Returns what stands for the struct of some name inside that struct's own members. */
  static StructType reference(String name) {
    return SpirvTypes.struct(StructBody.reference(name));
  }

  /** Returns the name; empty if there is none. */
  default String name() {
    return body().name();
  }

  /** Returns the members. Where one refers to this struct, its type holds the whole struct. */
  default List<StructMember> members() {
    return body().unfoldedMembers();
  }

  /** Returns the types of the {@link #members}. */
  default List<Type> memberTypes() {
    return members().stream().map(StructMember::type).toList();
  }

  /** Returns the decorations of the struct itself. */
  default TypeDecorations decorations() {
    return body().decorations();
  }

  @Override
  default OptionalLong partCount() {
    return OptionalLong.of(body().members().size());
  }

  @Override
  default Type partType(int index) {
    return members().get(index).type();
  }

  /**
   * Each member is a type of this dialect, a scalar that SPIR-V has, or a vector of such scalars.
   */
  @Verify
  default void holdsSpirvTypes(Diagnostics out) {
    for (StructMember member : body().members()) {
      out.require(
          SpirvType.accepts(member.type()),
          "cannot use '%s' to compose SPIR-V types",
          member.type());
    }
  }

  @Override
  default Datum datumOf(Attribute constant) {
    return ConstantData.DETACHED.of(constant, this);
  }

  @Override
  default Optional<Type> literalType() {
    return Optional.of(TupleType.of(memberTypes()));
  }
}
