package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Composite;
import dev.opdef.spirv.constraint.MovesNarrowValues;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.SpirvScalar;
import dev.opdef.spirv.constraint.SpirvVector;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Conversions.CastOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.internal.instruction.Parts;
import dev.opdef.spirv.internal.rewrite.Part;
import dev.opdef.spirv.internal.rewrite.Speculation;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.LiteralList;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.List;
import java.util.Optional;

/** Instructions that build vectors, matrices, arrays and structs, and take them apart. */
public interface Composites {
  /**
   * Builds a composite from its parts. A vector may be joined from shorter vectors, and one value
   * fills a cooperative matrix.
   */
  @Op(name = "CompositeConstruct", opcode = 80)
  @Group("Composites")
  @Pure
  @BinaryRule(
      value = "a vector is not joined from cooperative vectors",
      brokenIf = CooperativeConditions.JoinsVectors.class)
  @Format("$constituents attr-dict `:` `(` type(operands) `)` `->` type($result)")
  @Example(
      value = "%r = spirv.CompositeConstruct %xy, %z : (vector<2xf32>, f32) -> vector<3xf32>",
      given = {"[1.0, 2.0]", "3.0"},
      gives = "[1.0, 2.0, 3.0]")
  @Example(
      caption = "A struct.",
      value = "%r = spirv.CompositeConstruct %n, %x : (i32, f32) -> !spirv.struct<(i32, f32)>")
  interface CompositeConstructOp extends SpirvOp {
    /** The parts, in order. */
    @Operand
    @AnySpirvType
    List<Value<Type>> constituents();

    /** The composite that is built. */
    @Result
    @Composite
    Value<Type> result();

    /**
     * For an array, a matrix or a struct, there is one constituent for each part, of that part's
     * type.
     *
     * <p>For a vector, the constituents are scalars or vectors of its element type, whose
     * components add up to its length.
     *
     * <p>For a cooperative matrix, there is one constituent, of its element type.
     *
     * <p>The result is no runtime array.
     */
    @Verify
    default void partsFillResult(Diagnostics out) {
      Parts.requireFilled(result().type(), Values.typesOf(constituents()), out);
    }

    /** Puts the parts together. */
    @Evaluate
    default Datum construct(List<Datum> parts, Evaluation run) {
      return ConstantData.at(this, run).composite(parts, result().type());
    }
  }

  /** Builds a composite whose parts all have one value. */
  @Op(name = "EXT.CompositeConstructReplicate", opcode = 4463)
  @Specification(ExtensionPages.EXT_REPLICATED_COMPOSITES)
  @Group("Composites")
  @Requires(capabilities = Capability.REPLICATED_COMPOSITES_EXT)
  @Pure
  @Example(
      value = "%r = spirv.EXT.CompositeConstructReplicate %x : f32 -> vector<4xf32>",
      given = "1.5",
      gives = "[1.5, 1.5, 1.5, 1.5]")
  interface ExtCompositeConstructReplicateOp extends ValueOp {
    /** The value of each part. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    /** The composite that is built. */
    @Result
    @Composite
    Value<Type> result();

    /** Each part of the result has the type of {@code value}. */
    @Verify
    default void valueFitsEachPart(Diagnostics out) {
      Parts.requireUniform(result().type(), value().type(), out);
    }

    @Evaluate
    default Datum replicate(Datum part, Evaluation run) {
      return ConstantData.at(this, run).replicated(part, result().type());
    }
  }

  /** Gives a part of a composite, at any depth. */
  @Op(name = "CompositeExtract", opcode = 81)
  @Group("Composites")
  @Pure
  @UsableInSpecConstantOp
  @Format("$composite `` $indices attr-dict `:` type($composite)")
  @Example(
      value = "%r = spirv.CompositeExtract %m[1 : i32, 2 : i32] : !spirv.matrix<2 x vector<3xf32>>",
      given = "[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]",
      gives = "6.0")
  interface CompositeExtractOp extends SpirvOp {
    /** The vector, matrix, array or struct. */
    @Operand
    @Composite
    Value<Type> composite();

    /**
     * The index to follow at each level. In the text each has its type: {@code [1 : i32, 2 : i32]}.
     */
    @Attr
    @Storage(value = LiteralList.class, startsWith = "[")
    List<Integer> indices();

    /** The part that the indices reach. */
    @Result
    @AnySpirvType
    Value<Type> component();

    /**
     * There is at least one index, and each lies within the composite at its level. The result has
     * the type that they reach.
     */
    @Infer
    default Type resultType(Diagnostics out) {
      return Parts.at(composite().type(), indices(), out);
    }

    @Evaluate
    default Datum extract(Datum whole) {
      PartData.requireOwnParts(composite().type(), indices().stream().mapToLong(index -> index));
      return PartData.get(whole, indices());
    }

    /**
     * A part is taken from what was inserted there, or else from the composite as it was before.
     */
    @Rewrite
    @Example(
        value =
            """
              %v = spirv.CompositeInsert %x, %a[0 : i32] : f32 into vector<2xf32>
              %r = spirv.CompositeExtract %v[1 : i32] : vector<2xf32>""",
        becomes = "%r = spirv.CompositeExtract %a[1 : i32] : vector<2xf32>")
    @Example(
        value =
            """
              %v = spirv.CompositeInsert %x, %a[0 : i32] : f32 into vector<2xf32>
              %r = spirv.CompositeExtract %v[0 : i32] : vector<2xf32>""",
        becomes = "%x")
    default Optional<Value<?>> ofInsert(
        @From("composite") CompositeInsertOp insert, SpirvOps spirv) {
      return new Part(composite(), indices()).beforeInsertions().map(part -> part.extract(spirv));
    }

    /** A part is taken from the constituent that holds it. */
    @Rewrite
    @Example(
        value =
            """
              %v = spirv.CompositeConstruct %x, %yz : (f32, vector<2xf32>) -> vector<3xf32>
              %r = spirv.CompositeExtract %v[2 : i32] : vector<3xf32>""",
        becomes = "%r = spirv.CompositeExtract %yz[1 : i32] : vector<2xf32>")
    default Optional<Value<?>> ofConstruct(
        @From("composite") CompositeConstructOp construct, SpirvOps spirv) {
      return new Part(composite(), indices())
          .among(construct.constituents())
          .map(part -> part.extract(spirv));
    }
  }

  /** Gives a copy of a composite with one part replaced. */
  @Op(name = "CompositeInsert", opcode = 82)
  @Group("Composites")
  @Pure
  @UsableInSpecConstantOp
  @AllTypesMatch({"composite", "result"})
  @Format("$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)")
  @Example(
      value = "%r = spirv.CompositeInsert %x, %v[1 : i32] : f32 into vector<4xf32>",
      given = {"9.0", "[1.0, 2.0, 3.0, 4.0]"},
      gives = "[1.0, 9.0, 3.0, 4.0]")
  interface CompositeInsertOp extends SpirvOp {
    /** The new part. */
    @Operand
    @AnySpirvType
    Value<Type> object();

    /** The vector, matrix, array or struct. */
    @Operand
    @Composite
    Value<Type> composite();

    /**
     * The index to follow at each level. In the text each has its type: {@code [1 : i32, 2 : i32]}.
     */
    @Attr
    @Storage(value = LiteralList.class, startsWith = "[")
    List<Integer> indices();

    /** The changed copy. */
    @Result
    @Composite
    Value<Type> result();

    /**
     * There is at least one index, and each lies within the composite at its level. {@code object}
     * has the type that they reach.
     */
    @Verify
    default void objectFitsPart(Diagnostics out) {
      Type part = Parts.at(composite().type(), indices(), out);
      out.require(
          part.equals(object().type()),
          "object operand type should be '%s', but found '%s'",
          part,
          object().type());
    }

    @Evaluate
    default Datum insert(Datum part, Datum whole) {
      PartData.requireOwnParts(composite().type(), indices().stream().mapToLong(index -> index));
      return PartData.with(whole, indices(), part);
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
  @UndefinedIf("`index` is negative, or not less than the length of `vector`")
  @Example(
      value = "%r = spirv.VectorExtractDynamic %v[%i] : vector<4xf32>, i32",
      given = {"[1.0, 2.0, 3.0, 4.0]", "2"},
      gives = "3.0")
  interface VectorExtractDynamicOp extends SpirvOp, ConditionallySpeculatable {
    /** The vector to read from. */
    @Operand
    @SpirvVector
    Value<VectorType> vector();

    /** The number of the component, counted from 0. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** {@code vector[index]}. */
    @Result
    @SpirvScalar
    Value<Type> result();

    @Evaluate
    static Datum extract(Tensor vector, @Signed long index) {
      return PartData.get(vector, index);
    }

    /** It may run ahead of time if the index is a constant within the vector. */
    @Override
    default boolean isSpeculatable() {
      return Speculation.isAlways(index(), at -> at >= 0 && at < vector().type().dim(0));
    }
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
  @UndefinedIf("`index` is negative, or not less than the length of `vector`")
  @Example(
      value = "%r = spirv.VectorInsertDynamic %x, %v[%i] : vector<4xf32>, i32",
      given = {"9.0", "[1.0, 2.0, 3.0, 4.0]", "2"},
      gives = "[1.0, 2.0, 9.0, 4.0]")
  interface VectorInsertDynamicOp extends SpirvOp, ConditionallySpeculatable {
    /** The vector to copy. */
    @Operand
    @SpirvVector
    Value<VectorType> vector();

    /** The new component. */
    @Operand
    @SpirvScalar
    Value<Type> component();

    /** The number of the component, counted from 0. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** The changed copy. */
    @Result
    @SpirvVector
    Value<VectorType> result();

    @Evaluate
    static Datum insert(Tensor vector, Tensor component, @Signed long index) {
      return PartData.with(vector, List.of(PartData.checkIndex(vector, index)), component);
    }

    /** It may run ahead of time if the index is a constant within the vector. */
    @Override
    default boolean isSpeculatable() {
      return Speculation.isAlways(index(), at -> at >= 0 && at < vector().type().dim(0));
    }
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
      value =
          """
      %r = spirv.VectorShuffle [0 : i32, 5 : i32] %a, %b : vector<4xf32>, vector<2xf32>
          -> vector<2xf32>""",
      given = {"[1.0, 2.0, 3.0, 4.0]", "[5.0, 6.0]"},
      gives = "[1.0, 6.0]")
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

    /**
     * {@code components} has at least two entries. Each is -1, or is less than the lengths of both
     * vectors together.
     *
     * <p>The result has one component for each entry.
     */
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

    @Evaluate
    static Tensor shuffle(Tensor first, Tensor second, @Of("components") List<Integer> picks) {
      Tensor none = Tensor.undefined(first.elementType(), Shape.of());
      return PartData.joined(List.of(none, first, second))
          .gather(Shape.of(picks.size()), i -> picks.get(i) + 1);
    }
  }

  /** Gives a value a second id, which can carry decorations of its own. */
  @Op(name = "CopyObject", opcode = 83)
  @Group("Composites")
  @Pure
  @SameOperandsAndResultType
  @MovesNarrowValues
  @Format("$operand attr-dict `:` type($operand)")
  @Example(value = "%r = spirv.CopyObject %a : i32", given = "3", gives = "3")
  interface CopyObjectOp extends SpirvOp {
    /** The value to copy. */
    @Operand
    @AnySpirvType
    Value<Type> operand();

    /** The same value. */
    @Result
    @AnySpirvType
    Value<Type> result();

    @Evaluate
    static Datum pass(Datum operand) {
      return operand;
    }
  }

  /** Gives a value that spoils whatever is computed from it. */
  @Op(name = "KHR.Poison", opcode = 5158)
  @Specification(ExtensionPages.KHR_POISON_FREEZE)
  @Group("Composites")
  @Requires(capabilities = Capability.POISON_FREEZE_KHR)
  @Pure
  @Format("attr-dict `:` type($result)")
  @Example(value = "%r = spirv.KHR.Poison : i32", gives = "undefined")
  interface KhrPoisonOp extends SpirvOp {
    /** A poisoned value of the given type. */
    @Result
    @AnySpirvType
    Value<Type> result();

    /** Gives a value that can be moved, but not read. */
    @Evaluate
    default Datum poison(Evaluation run) {
      return ConstantData.at(this, run).undefined(result().type());
    }
  }

  /** Passes a value on, with some fixed value in place of poison or of an undefined one. */
  @Op(name = "KHR.Freeze", opcode = 5159)
  @Specification(ExtensionPages.KHR_POISON_FREEZE)
  @Group("Composites")
  @Requires(capabilities = Capability.POISON_FREEZE_KHR)
  @Pure
  @SameOperandsAndResultType
  @Format("$value attr-dict `:` type($value)")
  @Example(
      value = "%r = spirv.KHR.Freeze %a : vector<2xi32>",
      given = "[3, undefined]",
      gives = "[3, 0]")
  interface KhrFreezeOp extends SpirvOp {
    /** A value that may be poison or undefined. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    /** A value that is the same at each use. */
    @Result
    @AnySpirvType
    Value<Type> result();

    /** Puts zero in place of each undefined number. */
    @Evaluate
    static Datum freeze(Datum value) {
      return PartData.frozen(value);
    }
  }

  /** Copies an array or a struct into a type with the same parts and another layout. */
  @Op(name = "CopyLogical", opcode = 400)
  @Group("Composites")
  @Requires(since = Version.V1_4)
  @Where(is = Composite.class)
  @Describe(member = "operand", as = "The array or struct to copy.")
  @Describe(member = "result", as = "The same parts, in the other layout.")
  @Example(
      value =
          "%r = spirv.CopyLogical %a : !spirv.array<4 x f32, stride=16> to !spirv.array<4 x f32>",
      given = "[1.0, 2.0, 3.0, 4.0]",
      gives = "[1.0, 2.0, 3.0, 4.0]")
  @EvaluatedAs(CopyObjectOp.class)
  interface CopyLogicalOp extends CastOp {
    /** The two types differ, but only in the names and decorations of their arrays and structs. */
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
