package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvSetters;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.GivesVariablePointer;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.RawAccessChainOperands;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.Chains;
import dev.opdef.spirv.internal.instruction.Parts;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.TypeDecorations;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Instructions that compute pointers, without touching memory. */
public interface Addressing {
  /** Leads from a pointer to a part of what it points to. */
  @Group("Memory")
  @Pure
  @UsableInSpecConstantOp
  @UndefinedIf(
      "an index lies outside its vector, matrix or array, and the result is then used to access memory")
  interface ChainOp extends SpirvOp {
    /** The pointer to the whole. */
    @Operand
    Value<PointerType> basePtr();

    /**
     * The index to follow at each level, read as signed. In the text, their types follow the
     * pointer's.
     */
    @Operand
    @SpirvInteger
    List<Value<Type>> indices();

    @Infer(verified = false)
    default Type defaultResultType(Diagnostics out) {
      return PointerType.of(
          Parts.reachedBy(basePtr().type().pointeeType(), indices(), out),
          basePtr().type().storageClass());
    }

    /**
     * Each index goes one level into a vector, matrix, array or struct. An index into a struct is a
     * {@code spirv.Constant} that names one of its members.
     *
     * <p>The result points to the type that the indices reach, in the storage class of {@code
     * base_ptr}.
     */
    @Verify
    default void leadsToPart(Diagnostics out) {
      Pointers.requireLike(defaultResultType(out), result(0).type(), out);
    }
  }

  /** Leads to a part of one object. */
  @Format(
      """
      $base_ptr `[` $indices `]` attr-dict `:` qualified(type($base_ptr)) `,` type($indices) `->`
      type(results)""")
  interface PartChainOp extends ChainOp {
    /** The pointer to the part. */
    @Result
    Value<PointerType> componentPtr();
  }

  /** Gives a pointer to a part of a composite in memory. */
  @Op(name = "AccessChain", opcode = 65)
  @Example(
      value =
          """
      %part = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<4 x f32>, Function>, i32
          -> !spirv.ptr<f32, Function>
      %r = spirv.Load "Function" %part : f32""",
      given = {"[0.5, 1.5, 2.5, 3.5]", "2"},
      gives = "2.5")
  @Example(
      caption = "Into a buffer: member 0 of its struct, and then element `%i` of that array.",
      value =
          """
          %zero = spirv.Constant 0 : i32
          %element = spirv.AccessChain %buffer[%zero, %i]
              : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>, i32, i32
              -> !spirv.ptr<f32, StorageBuffer>""")
  interface AccessChainOp extends PartChainOp {
    /** Follows the indices, which are read as signed. */
    @Evaluate
    default Pointer follow(Pointer base, List<Tensor> indices) {
      return Chains.follow(base, basePtr().type(), indices);
    }

    /** Two chains are one. */
    @Rewrite
    @Example(
        value =
            """
              spirv.func @f(%m: !spirv.array<2 x vector<2xf32>>) -> f32 "None" {
                %i = spirv.Constant 1 : i32
                %p = spirv.Variable : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>
                spirv.Store "Function" %p, %m : !spirv.array<2 x vector<2xf32>>
                %row = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>,
                    i32 -> !spirv.ptr<vector<2xf32>, Function>
                %part = spirv.AccessChain %row[%i]
                    : !spirv.ptr<vector<2xf32>, Function>, i32 -> !spirv.ptr<f32, Function>
                %r = spirv.Load "Function" %part : f32
                spirv.ReturnValue %r : f32
              }""",
        becomes =
            """
              spirv.func @f(%m: !spirv.array<2 x vector<2xf32>>) -> f32 "None" {
                %i = spirv.Constant 1 : i32
                %p = spirv.Variable : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>
                spirv.Store "Function" %p, %m : !spirv.array<2 x vector<2xf32>>
                %part = spirv.AccessChain %p[%i, %i] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>,
                    i32, i32 -> !spirv.ptr<f32, Function>
                %r = spirv.Load "Function" %part : f32
                spirv.ReturnValue %r : f32
              }""")
    default void ofChain(@From("base_ptr") AccessChainOp inner) {
      SpirvSetters.setAccessChainIndices(
          this, Stream.<Value<?>>concat(inner.indices().stream(), indices().stream()).toList());
      SpirvSetters.setAccessChainBasePtr(this, inner.basePtr());
    }
  }

  /** Gives a pointer to a part of a composite, and promises that it lies within the composite. */
  @Op(name = "InBoundsAccessChain", opcode = 66)
  @Example(
      value =
          """
      %part = spirv.InBoundsAccessChain %p[%i] : !spirv.ptr<!spirv.array<4 x f32>, Function>, i32
          -> !spirv.ptr<f32, Function>
      %r = spirv.Load "Function" %part : f32""",
      given = {"[0.5, 1.5, 2.5, 3.5]", "2"},
      gives = "2.5")
  interface InBoundsAccessChainOp extends PartChainOp {
    /** Follows the indices, which are read as signed. */
    @Evaluate
    default Pointer follow(Pointer base, List<Tensor> indices) {
      return Chains.follow(base, basePtr().type(), indices);
    }
  }

  /** Takes a pointer as one into an array, steps along that array, and then leads to a part. */
  @Order({"base_ptr", "element"})
  @GivesVariablePointer
  @Format(
      """
      $base_ptr `[` $element ($indices^)? `]` attr-dict `:` qualified(type($base_ptr)) `,`
      type($element) (`,` type($indices)^)? `->` qualified(type($result))""")
  interface ElementChainOp extends ChainOp {
    /** The number of elements to step over, read as signed. */
    @Operand
    @SpirvInteger
    Value<Type> element();

    /** The pointer to the part. */
    @Result
    Value<PointerType> result();
  }

  /** Steps a pointer over whole elements, and then gives a pointer to a part. */
  @Op(name = "PtrAccessChain", opcode = 67)
  @Requires(
      capabilities = {
        Capability.ADDRESSES,
        Capability.VARIABLE_POINTERS,
        Capability.VARIABLE_POINTERS_STORAGE_BUFFER,
        Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES
      })
  @Example(
      """
      %r = spirv.PtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32,
          CrossWorkgroup>""")
  @Example(
      value =
          """
      %from = spirv.AccessChain %p[%i]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %to = spirv.PtrAccessChain %from[%step]
          : !spirv.ptr<f32, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %r = spirv.Load "Workgroup" %to : f32""",
      given = {"[0.5, 1.5, 2.5, 3.5]", "3", "-2"},
      gives = "1.5")
  @Example(
      caption = "No comma stands between `element` and the first index.",
      value =
          """
          %r = spirv.PtrAccessChain %p[%element %i]
              : !spirv.ptr<vector<4xf32>, CrossWorkgroup>, i64, i32 -> !spirv.ptr<f32, CrossWorkgroup>""")
  interface PtrAccessChainOp extends ElementChainOp {
    /** Steps along the array, and follows the indices. */
    @Evaluate
    default Pointer follow(Pointer base, Tensor element, List<Tensor> indices) {
      return Chains.follow(base.step(Chains.indexOf(element)), basePtr().type(), indices);
    }
  }

  /**
   * Steps a pointer over whole elements to a part, and promises that it stays within the object.
   */
  @Op(name = "InBoundsPtrAccessChain", opcode = 70)
  @Requires(capabilities = Capability.ADDRESSES)
  @Example(
      """
      %r = spirv.InBoundsPtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64
          -> !spirv.ptr<f32, CrossWorkgroup>""")
  @Example(
      value =
          """
      %from = spirv.AccessChain %p[%i]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %to = spirv.InBoundsPtrAccessChain %from[%step]
          : !spirv.ptr<f32, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %r = spirv.Load "Workgroup" %to : f32""",
      given = {"[0.5, 1.5, 2.5, 3.5]", "3", "-2"},
      gives = "1.5")
  interface InBoundsPtrAccessChainOp extends ElementChainOp {
    /** Steps along the array, and follows the indices. */
    @Evaluate
    default Pointer follow(Pointer base, Tensor element, List<Tensor> indices) {
      return Chains.follow(base.step(Chains.indexOf(element)), basePtr().type(), indices);
    }
  }

  /** Leads from a pointer to a part, reading the memory as a type that the op names. */
  @Group("Memory")
  @Requires(capabilities = Capability.UNTYPED_POINTERS_KHR)
  @Pure
  @UsableInSpecConstantOp
  @Format(
      """
      $base_type `,` $base_ptr `[` $indices `]` attr-dict `:` type(operands) `->`
      qualified(type($result))""")
  interface UntypedChainOp extends SpirvOp {
    /** What the pointer is taken to lead to. */
    @Attr
    @AnySpirvType
    Type baseType();

    /** The pointer to the whole. */
    @Operand
    Value<PointerLikeType> basePtr();

    /** The index to follow at each level. One into a struct must be a constant. */
    @Operand
    @SpirvInteger
    List<Value<Type>> indices();

    /** The pointer to the part. */
    @Result
    Value<UntypedPointerType> result();

    /** By default the result is an untyped pointer to the base's storage class. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return SpirvTypes.untypedPtr(basePtr().type().storageClass(), TypeDecorations.NONE);
    }

    /**
     * Each index goes one level into {@code base_type}. An index into a struct is a {@code
     * spirv.Constant} that names one of its members.
     *
     * <p>The result is in the storage class of {@code base_ptr}.
     */
    @Verify
    default void leadsToPart(Diagnostics out) {
      Parts.reachedBy(baseType(), indices(), out);
      Pointers.requireIn("result", result().type(), out, basePtr().type().storageClass());
    }
  }

  /** Gives an untyped pointer to a part of a composite in memory. */
  @Op(name = "KHR.UntypedAccessChain", opcode = 4419)
  @Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.KHR.UntypedAccessChain !spirv.rtarray<f32, stride=4>, %p[%i]
          : !spirv.untyped_ptr<StorageBuffer>, i32 -> !spirv.untyped_ptr<StorageBuffer>""")
  interface KhrUntypedAccessChainOp extends UntypedChainOp {}

  /** Gives an untyped pointer to a part, and promises that it lies within the composite. */
  @Op(name = "KHR.UntypedInBoundsAccessChain", opcode = 4420)
  @Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.KHR.UntypedInBoundsAccessChain !spirv.rtarray<f32, stride=4>, %p[%i]
          : !spirv.untyped_ptr<StorageBuffer>, i32 -> !spirv.untyped_ptr<StorageBuffer>""")
  interface KhrUntypedInBoundsAccessChainOp extends UntypedChainOp {}

  /** Steps along an array of the base type, and then leads to a part. */
  @Order({"base_type", "base_ptr", "element"})
  @Format(
      """
      $base_type `,` $base_ptr `[` $element (`,` $indices^)? `]` attr-dict `:` type(operands) `->`
      qualified(type($result))""")
  interface UntypedElementChainOp extends UntypedChainOp {
    /** The number of elements to step over, read as signed. */
    @Operand
    @SpirvInteger
    Value<Type> element();
  }

  /** Steps a pointer over whole elements, and then gives an untyped pointer to a part. */
  @Op(name = "KHR.UntypedPtrAccessChain", opcode = 4423)
  @Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.KHR.UntypedPtrAccessChain f32, %p[%i] : !spirv.untyped_ptr<CrossWorkgroup>, i32
          -> !spirv.untyped_ptr<CrossWorkgroup>""")
  @Example(
      caption = "A step, and then an index.",
      value =
          """
          %r = spirv.KHR.UntypedPtrAccessChain vector<4xf32>, %p[%element, %i]
              : !spirv.untyped_ptr<CrossWorkgroup>, i32, i32 -> !spirv.untyped_ptr<CrossWorkgroup>""")
  interface KhrUntypedPtrAccessChainOp extends UntypedElementChainOp {}

  /**
   * Steps a pointer to a part as {@code UntypedPtrAccessChain} does, and promises that it stays
   * within the object.
   */
  @Op(name = "KHR.UntypedInBoundsPtrAccessChain", opcode = 4424)
  @Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.KHR.UntypedInBoundsPtrAccessChain f32, %p[%i]
          : !spirv.untyped_ptr<CrossWorkgroup>, i32 -> !spirv.untyped_ptr<CrossWorkgroup>""")
  interface KhrUntypedInBoundsPtrAccessChainOp extends UntypedElementChainOp {}

  /** Gives a pointer at a byte offset that is computed from an index and a stride. */
  @Op(name = "NV.RawAccessChain", opcode = 5398)
  @Specification(ExtensionPages.NV_RAW_ACCESS_CHAINS)
  @BytecodeLayout({})
  @Group("Memory")
  @Requires(capabilities = Capability.RAW_ACCESS_CHAINS_NV)
  @Pure
  @Format("operands ($robustness^)? attr-dict `:` type(operands) `->` type(results)")
  @Example(
      """
      %r = spirv.NV.RawAccessChain %p, %stride, %i, %offset : !spirv.ptr<i32, StorageBuffer>, i32,
          i32, i32 -> !spirv.ptr<f32, StorageBuffer>""")
  @Example(
      caption = "With a check of the bounds.",
      value =
          """
          %r = spirv.NV.RawAccessChain %p, %stride, %i, %offset <RobustnessPerElementNV>
              : !spirv.ptr<i32, StorageBuffer>, i32, i32, i32 -> !spirv.ptr<f32, StorageBuffer>""")
  interface NvRawAccessChainOp extends SpirvOp {
    /** The start of the buffer. */
    @Operand
    Value<PointerType> basePtr();

    /** The size of an element in bytes, a constant. */
    @Operand
    @SpirvInteger
    Value<Type> byteStride();

    /** How many elements to step over. */
    @Operand
    @Int32
    Value<Type> elementIndex();

    /** The offset within that element, in bytes. */
    @Operand
    @Int32
    Value<Type> byteOffset();

    /** How an access through the result is checked against the buffer's end. */
    @Attr
    Optional<Set<RawAccessChainOperands>> robustness();

    /** The address {@code base_ptr + byte_stride * element_index + byte_offset}. */
    @Result
    Value<PointerType> result();
  }

  /** Gives a pointer to the data that a buffer descriptor in a heap describes. */
  @Op(name = "EXT.BufferPointer", opcode = 5119)
  @Specification(ExtensionPages.EXT_DESCRIPTOR_HEAP)
  @Group("Memory")
  @Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
  @Pure
  @Example(
      """
      %r = spirv.EXT.BufferPointer %descriptor : !spirv.untyped_ptr<UniformConstant>
          -> !spirv.untyped_ptr<StorageBuffer>""")
  interface ExtBufferPointerOp extends ValueOp {
    /** The pointer to the descriptor. */
    @Operand
    Value<PointerLikeType> buffer();

    /** The pointer to the data. */
    @Result
    Value<PointerLikeType> result();

    /** The result is in the storage class {@code Uniform} or {@code StorageBuffer}. */
    @Verify
    default void leadsToBuffer(Diagnostics out) {
      Pointers.requireIn(
          "result", result().type(), out, StorageClass.UNIFORM, StorageClass.STORAGE_BUFFER);
    }
  }
}
