package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Composite;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.SpirvScalar;
import dev.opdef.spirv.constraint.SpirvVector;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Conversions.CastOp;
import dev.opdef.spirv.internal.instruction.Parts;
import dev.opdef.spirv.rule.LiteralList;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.List;

/** Instructions that build vectors, matrices, arrays and structs, and take them apart. */
public interface Composites {
  /**
   * Builds a composite from its parts. A vector may be joined from shorter vectors, and one value
   * fills a cooperative matrix.
   */
  @Op(name = "CompositeConstruct", opcode = 80)
  @Group("Composites")
  @Pure
  @Format("$constituents attr-dict `:` `(` type(operands) `)` `->` type($result)")
  @Example("%r = spirv.CompositeConstruct %xy, %z : (vector<2xf32>, f32) -> vector<3xf32>")
  interface CompositeConstructOp extends SpirvOp {
    /** The parts, in order. */
    @Operand
    @AnySpirvType
    List<Value<Type>> constituents();

    /** The whole. */
    @Result
    @Composite
    Value<Type> result();

    /** The constituents have the number and the types of the result's parts. */
    @Verify
    default void partsFillResult(Diagnostics out) {
      Parts.requireFilled(result().type(), Values.typesOf(constituents()), out);
    }
  }

  /** Builds a composite whose parts all have one value. */
  @Op(name = "EXT.CompositeConstructReplicate", opcode = 4463)
  @Group("Composites")
  @Requires(capabilities = Capability.REPLICATED_COMPOSITES_EXT)
  @Pure
  @Example("%r = spirv.EXT.CompositeConstructReplicate %x : f32 -> vector<4xf32>")
  interface ExtCompositeConstructReplicateOp extends ValueOp {
    /** The value of each part. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    /** The whole. */
    @Result
    @Composite
    Value<Type> result();

    /** Each part of the result has the value's type. */
    @Verify
    default void valueFitsEachPart(Diagnostics out) {
      Parts.requireUniform(result().type(), value().type(), out);
    }
  }

  /** Gives a part of a composite, at any depth. */
  @Op(name = "CompositeExtract", opcode = 81)
  @Group("Composites")
  @Pure
  @UsableInSpecConstantOp
  @Format("$composite `` $indices attr-dict `:` type($composite)")
  @Example("%r = spirv.CompositeExtract %m[1 : i32, 2 : i32] : !spirv.matrix<4 x vector<4xf32>>")
  interface CompositeExtractOp extends SpirvOp {
    /** The whole. */
    @Operand
    @Composite
    Value<Type> composite();

    /** The index to follow at each level. */
    @Attr
    @Storage(value = LiteralList.class, startsWith = "[")
    List<Integer> indices();

    /** The part. */
    @Result
    @AnySpirvType
    Value<Type> component();

    /** Returns the type that the indices lead to. */
    @Infer
    default Type resultType(Diagnostics out) {
      return Parts.at(composite().type(), indices(), out);
    }
  }

  /** Gives a copy of a composite with one part replaced. */
  @Op(name = "CompositeInsert", opcode = 82)
  @Group("Composites")
  @Pure
  @UsableInSpecConstantOp
  @AllTypesMatch({"composite", "result"})
  @Format("$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)")
  @Example("%r = spirv.CompositeInsert %x, %v[1 : i32] : f32 into vector<4xf32>")
  interface CompositeInsertOp extends SpirvOp {
    /** The new part. */
    @Operand
    @AnySpirvType
    Value<Type> object();

    /** The whole. */
    @Operand
    @Composite
    Value<Type> composite();

    /** The index to follow at each level. */
    @Attr
    @Storage(value = LiteralList.class, startsWith = "[")
    List<Integer> indices();

    /** The changed copy. */
    @Result
    @Composite
    Value<Type> result();

    /** The indices lead to a part of the object's type. */
    @Verify
    default void objectFitsPart(Diagnostics out) {
      Type part = Parts.at(composite().type(), indices(), out);
      out.require(
          part.equals(object().type()),
          "object operand type should be '%s', but found '%s'",
          part,
          object().type());
    }
  }

  /** Gives the component of a vector at an index that is computed at run time. */
  @Op(name = "VectorExtractDynamic", opcode = 77)
  @Group("Composites")
  @Pure
  @TypesMatchWith(
      summary = "type of 'result' matches element type of 'vector'",
      from = "vector",
      to = "result",
      by = ElementTypeOf.class)
  @Format("$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)")
  @Example("%r = spirv.VectorExtractDynamic %v[%i] : vector<4xf32>, i32")
  interface VectorExtractDynamicOp extends SpirvOp {
    /** The vector. */
    @Operand
    @SpirvVector
    Value<VectorType> vector();

    /** The place, which must lie within the vector. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** The component. */
    @Result
    @SpirvScalar
    Value<Type> result();
  }

  /**
   * Gives a copy of a vector with one component replaced, at an index that is computed at run time.
   */
  @Op(name = "VectorInsertDynamic", opcode = 78)
  @Group("Composites")
  @Pure
  @TypesMatchWith(
      summary = "type of 'component' matches element type of 'vector'",
      from = "vector",
      to = "component",
      by = ElementTypeOf.class)
  @AllTypesMatch({"vector", "result"})
  @Format("$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)")
  @Example("%r = spirv.VectorInsertDynamic %x, %v[%i] : vector<4xf32>, i32")
  interface VectorInsertDynamicOp extends SpirvOp {
    /** The vector. */
    @Operand
    @SpirvVector
    Value<VectorType> vector();

    /** The new component. */
    @Operand
    @SpirvScalar
    Value<Type> component();

    /** The place, which must lie within the vector. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** The changed copy. */
    @Result
    @SpirvVector
    Value<VectorType> result();
  }

  /** Builds a vector from chosen components of two others. */
  @Op(name = "VectorShuffle", opcode = 79)
  @Group("Composites")
  @Pure
  @UsableInSpecConstantOp
  @AllElementTypesMatch({"vector1", "vector2", "result"})
  @Format(
      """
      attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->`
      type($result)""")
  @Example(
      """
      %r = spirv.VectorShuffle [0 : i32, 5 : i32] %a, %b : vector<4xf32>, vector<2xf32>
          -> vector<2xf32>""")
  interface VectorShuffleOp extends SpirvOp {
    /** The vector whose components are numbered first. */
    @Operand
    @SpirvVector
    Value<VectorType> vector1();

    /** The vector whose components are numbered next. */
    @Operand
    @SpirvVector
    Value<VectorType> vector2();

    /** For each component of the result, the number of its source; -1 leaves it undefined. */
    @Attr
    @Storage(value = LiteralList.class, startsWith = "[")
    List<Integer> components();

    /** The chosen components. */
    @Result
    @SpirvVector
    Value<VectorType> result();

    /** Returns a vector with one component for each selector. */
    @Infer
    default Type resultType(Diagnostics out) {
      long count = vector1().type().dim(0) + vector2().type().dim(0);
      for (int selector : components()) {
        out.require(
            selector >= -1 && selector < count,
            "component selector %s out of range: expected to be in [0, %s) or 0xffffffff",
            selector,
            count);
      }
      out.require(components().size() > 1, "needs at least two component selectors");
      return VectorType.of(vector1().type().elementType(), components().size());
    }
  }

  /** Gives a value a second id, which can carry decorations of its own. */
  @Op(name = "CopyObject", opcode = 83)
  @Group("Composites")
  @Pure
  @SameOperandsAndResultType
  @Format("$operand attr-dict `:` type($operand)")
  @Example("%r = spirv.CopyObject %a : i32")
  interface CopyObjectOp extends SpirvOp {
    /** The value. */
    @Operand
    @AnySpirvType
    Value<Type> operand();

    /** The same value. */
    @Result
    @AnySpirvType
    Value<Type> result();
  }

  /** Gives a value that spoils whatever is computed from it. */
  @Op(name = "KHR.Poison", opcode = 5158)
  @Group("Composites")
  @Requires(capabilities = Capability.POISON_FREEZE_KHR)
  @Pure
  @Format("attr-dict `:` type($result)")
  @Example("%r = spirv.KHR.Poison : i32")
  interface KhrPoisonOp extends SpirvOp {
    /** The poison. */
    @Result
    @AnySpirvType
    Value<Type> result();
  }

  /** Passes a value on, with some fixed value in place of poison or of an undefined one. */
  @Op(name = "KHR.Freeze", opcode = 5159)
  @Group("Composites")
  @Requires(capabilities = Capability.POISON_FREEZE_KHR)
  @Pure
  @SameOperandsAndResultType
  @Format("$value attr-dict `:` type($value)")
  @Example("%r = spirv.KHR.Freeze %a : i32")
  interface KhrFreezeOp extends SpirvOp {
    /** The value. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    /** A value that is the same at each use. */
    @Result
    @AnySpirvType
    Value<Type> result();
  }

  /** Copies an array or a struct into a type with the same parts and another layout. */
  @Op(name = "CopyLogical", opcode = 400)
  @Group("Composites")
  @Requires(since = Version.V1_4)
  @Where(is = Composite.class)
  @Example("%r = spirv.CopyLogical %a : !spirv.array<4 x f32, stride=16> to !spirv.array<4 x f32>")
  interface CopyLogicalOp extends CastOp {
    /** The types differ, and only in names and decorations. */
    @Verify
    default void typesMatchLogically(Diagnostics out) {
      Type from = operand().type();
      out.require(!from.equals(result().type()), "result type must be different from operand type");
      out.require(
          Parts.matchLogically(from, result().type()),
          "'%s' and '%s' must have the same parts",
          from,
          result().type());
    }
  }
}
