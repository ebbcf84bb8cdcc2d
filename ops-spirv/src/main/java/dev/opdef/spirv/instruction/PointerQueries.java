package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.TakesAddresses;
import dev.opdef.spirv.constraint.TakesVariablePointer;
import dev.opdef.spirv.constraint.UnsignedInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Parts;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;

/** Instructions that compare pointers, and that ask about what they lead to. */
public interface PointerQueries {
  /** Counts the elements of the runtime array that ends a struct in memory. */
  @Group("Memory")
  @Pure
  interface LengthOp extends SpirvOp {
    /** The pointer to the struct. */
    @Operand
    Value<PointerLikeType> pointer();

    /** The index of the struct's last member. */
    @Attr
    int arrayMember();

    /** The number of elements. */
    @Result
    @UnsignedInteger
    Value<Type> result();

    /** By default the result is {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }

  /** Gives the length of the runtime array that ends a buffer's struct. */
  @Op(name = "ArrayLength", opcode = 68)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.SHADER)
  @Format("$pointer `[` $array_member `]` attr-dict `:` type($pointer) `->` type($result)")
  @Example(
      value =
          """
      %r = spirv.ArrayLength %p[0] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>,
          StorageBuffer> -> i32""",
      given = "[[0.5, 1.5, 2.5]]",
      gives = "3")
  interface ArrayLengthOp extends LengthOp {
    /**
     * {@code pointer} is a typed pointer to a struct, whose last member is a runtime array and has
     * the index {@code array_member}.
     */
    @Verify
    default void namesRuntimeArray(Diagnostics out) {
      Parts.requireRuntimeArrayAt(Pointers.pointeeOf(pointer().type(), out), arrayMember(), out);
    }

    @Evaluate
    default long length(Pointer pointer) {
      return pointer.part(arrayMember()).partCount();
    }
  }

  /** Gives the length of the runtime array that ends a struct, which the op names. */
  @Op(name = "KHR.UntypedArrayLength", opcode = 4425)
  @Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.UNTYPED_POINTERS_KHR)
  @Order({"structure"})
  @Format(
      """
      $structure `,` $pointer `[` $array_member `]` attr-dict `:` type($pointer) `->` type($result)""")
  @Example(
      """
      %r = spirv.KHR.UntypedArrayLength !spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, %p[0]
          : !spirv.untyped_ptr<StorageBuffer> -> i32""")
  interface KhrUntypedArrayLengthOp extends LengthOp {
    /** What the pointer is taken to lead to. */
    @Attr
    Type structure();

    /**
     * {@code structure} is a struct, whose last member is a runtime array and has the index {@code
     * array_member}.
     */
    @Verify
    default void namesRuntimeArray(Diagnostics out) {
      Parts.requireRuntimeArrayAt(structure(), arrayMember(), out);
    }
  }

  /** Relates two pointers of one type. */
  @Group("Memory")
  @Pure
  @TakesVariablePointer
  interface PointerPairOp extends SpirvOp {
    /** The first pointer. */
    @Operand
    Value<PointerLikeType> operand1();

    /** The second pointer. */
    @Operand
    Value<PointerLikeType> operand2();

    /** Both pointers are in one storage class. If both are typed, they lead to one type. */
    @Verify
    default void pointersAreAlike(Diagnostics out) {
      PointerLikeType first = operand1().type();
      PointerLikeType second = operand2().type();
      out.require(
          first.storageClass() == second.storageClass() && Pointers.agreeOnPointee(first, second),
          "requires all operands to have the same type");
    }
  }

  /** Compares two pointers. */
  @Requires(since = Version.V1_4)
  @Commutative
  @Format("$operand1 `,` $operand2 `:` shared-type(type($operand1) `,` type($operand2)) attr-dict")
  @Describe(member = "operand1", as = "One pointer.")
  @Describe(member = "operand2", as = "The other pointer.")
  interface PointerComparisonOp extends PointerPairOp, BoolAnswerOp {}

  /** Tests whether two pointers lead to the same place. */
  @Op(name = "PtrEqual", opcode = 401)
  @Describe(member = "result", as = "True if they hold one address.")
  @Example("%r = spirv.PtrEqual %a, %b : !spirv.ptr<f32, StorageBuffer>")
  @Example(
      value =
          """
      %a = spirv.AccessChain %p[%i]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %b = spirv.AccessChain %p[%j]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %r = spirv.PtrEqual %a, %b : !spirv.ptr<f32, Workgroup>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "1", "3"},
      gives = "false")
  interface PtrEqualOp extends PointerComparisonOp {
    @Evaluate
    static boolean same(Pointer a, Pointer b) {
      return a.equals(b);
    }
  }

  /** Tests whether two pointers lead to different places. */
  @Op(name = "PtrNotEqual", opcode = 402)
  @Describe(member = "result", as = "True if they hold different addresses.")
  @Example("%r = spirv.PtrNotEqual %a, %b : !spirv.ptr<f32, StorageBuffer>")
  @Example(
      value =
          """
      %a = spirv.AccessChain %p[%i]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %b = spirv.AccessChain %p[%j]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %r = spirv.PtrNotEqual %a, %b : !spirv.ptr<f32, Workgroup>""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "1", "3"},
      gives = "true")
  interface PtrNotEqualOp extends PointerComparisonOp {
    @Evaluate
    static boolean differ(Pointer a, Pointer b) {
      return !a.equals(b);
    }
  }

  /** Gives the signed number of elements from the second pointer to the first, within one array. */
  @Op(name = "PtrDiff", opcode = 403)
  @Requires(
      capabilities = {
        Capability.ADDRESSES,
        Capability.VARIABLE_POINTERS,
        Capability.VARIABLE_POINTERS_STORAGE_BUFFER
      },
      since = Version.V1_4)
  @Format(
      """
      $operand1 `,` $operand2 attr-dict `:`
      shared-type(type($operand1) `,` type($operand2)) `->` type($result)""")
  @Describe(member = "operand1", as = "The pointer that is subtracted from.")
  @Describe(member = "operand2", as = "The pointer that is subtracted.")
  @UndefinedIf("the pointers do not lead into one array, or to just past its end")
  @Example("%r = spirv.PtrDiff %a, %b : !spirv.ptr<f32, StorageBuffer> -> i32")
  @Example(
      value =
          """
      %a = spirv.AccessChain %p[%i]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %b = spirv.AccessChain %p[%j]
          : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
      %r = spirv.PtrDiff %a, %b : !spirv.ptr<f32, Workgroup> -> i32""",
      given = {"[0.0, 0.0, 0.0, 0.0]", "1", "3"},
      gives = "-2")
  interface PtrDiffOp extends PointerPairOp {
    /** {@code operand1 - operand2}, in elements. */
    @Result
    @SpirvInteger
    Value<Type> result();

    @Evaluate
    static long distance(Pointer a, Pointer b) {
      return a.distanceFrom(b);
    }
  }

  /** Gives the memory semantics flags that cover the memory behind a Generic pointer. */
  @Op(name = "GenericPtrMemSemantics", opcode = 69)
  @Group("Memory")
  @Requires(capabilities = Capability.KERNEL)
  @Pure
  @TakesAddresses
  @Describe(
      member = "result",
      as = "The bits of `MemorySemantics` for the memory that it leads into.")
  @Example("%r = spirv.GenericPtrMemSemantics %p : !spirv.ptr<f32, Generic> -> i32")
  interface GenericPtrMemSemanticsOp extends ValueOp, Int32AnswerOp {
    /** The pointer that is asked about. */
    @Operand
    Value<PointerLikeType> pointer();

    /** {@code pointer} is in the storage class {@code Generic}. */
    @Verify
    default void isGeneric(Diagnostics out) {
      Pointers.requireIn("pointer", pointer().type(), out, StorageClass.GENERIC);
    }
  }

  /** Gives the size in bytes of the type that a pointer leads to. */
  @Op(name = "SizeOf", opcode = 321)
  @Group("Memory")
  @Requires(capabilities = Capability.ADDRESSES, since = Version.V1_1)
  @Pure
  @TakesAddresses
  @Describe(member = "result", as = "The number of bytes.")
  @Example("%r = spirv.SizeOf %p : !spirv.ptr<f32, CrossWorkgroup> -> i32")
  interface SizeOfOp extends ValueOp, Int32AnswerOp {
    /** A pointer to the type to measure. It is not followed. */
    @Operand
    Value<PointerType> pointer();
  }
}
