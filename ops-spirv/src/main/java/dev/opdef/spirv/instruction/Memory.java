package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Encoding;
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
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.GivesVariablePointer;
import dev.opdef.spirv.constraint.HasMemoryScope;
import dev.opdef.spirv.constraint.Int32Pair;
import dev.opdef.spirv.constraint.MatchesPointee;
import dev.opdef.spirv.constraint.MemoryOperands;
import dev.opdef.spirv.constraint.MovesNarrowValues;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.TakesAddresses;
import dev.opdef.spirv.constraint.UnsignedInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.MemoryAccess;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.Absent;
import dev.opdef.spirv.internal.instruction.AccessText;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.internal.rewrite.Volatility;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.MemoryEncoding;
import dev.opdef.spirv.rule.OperandConditions;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Instructions that read, write and copy through pointers. */
public interface Memory {
  /** Touches memory, and may say how. */
  @Group("Memory")
  @Encoding(MemoryEncoding.class)
  @HasMemoryScope
  interface MemoryAccessOp extends SpirvOp {
    /** Flags for the access, such as {@code Volatile} or {@code Aligned}. */
    @Attr
    Optional<Set<MemoryAccess>> memoryAccess();

    /** The address's alignment in bytes, for the flag {@code Aligned}. */
    @Attr
    Optional<Integer> alignment();
  }

  /** Reads the value that a pointer leads to. */
  @Op(name = "Load", opcode = 61)
  @BytecodeLayout({"alignment?", "memory_access?"})
  @Order({"ptr"})
  @Reads("ptr")
  @GivesVariablePointer
  @MovesNarrowValues
  @Syntax(AccessText.Load.class)
  @MatchesPointee(value = "value", pointer = "ptr")
  @MemoryOperands(access = "memory_access", alignment = "alignment", visibleScope = "visible_scope")
  @TakesSpecConstants("visible_scope")
  @Example(
      caption = "The storage class is that of the pointer, and the type is what it leads to.",
      value =
          """
          %r = spirv.Load "Function" %p : f32""",
      given = "1.5",
      gives = "1.5")
  @Example(
      caption = "With memory operands. `Aligned` is followed by its number.",
      value =
          """
          %r = spirv.Load "PhysicalStorageBuffer" %p ["Aligned", 16] : vector<4xf32>""")
  @Example(
      caption = "A pointer that is untyped, or whose type has decorations, is spelled after `in`.",
      value =
          """
          %r = spirv.Load "StorageBuffer" %p : f32 in !spirv.untyped_ptr<StorageBuffer>""")
  @Example(
      caption = "The scope of `MakePointerVisible` stands in the dictionary.",
      value =
          """
          %r = spirv.Load "StorageBuffer" %p ["MakePointerVisible|NonPrivatePointer"]
              {visible_scope = #spirv.scope<Device>} : f32""")
  @Written(
      """
      "STORAGE_CLASS" $ptr [["bare($memory_access)" [, $alignment]?]]?
      attr-dict : type($value) [in type($ptr)]?""")
  interface LoadOp extends MemoryAccessOp, ConditionallyVolatile, BlockBound {
    /** Whose writes a read sees, for the flag MakePointerVisible. */
    @Attr
    @ConstantId
    Optional<Scope> visibleScope();

    /** Where to read. */
    @Operand
    Value<PointerLikeType> ptr();

    /** What the memory holds. */
    @Result
    @AnySpirvType
    Value<Type> value();

    /** By default the result has the type that the pointer leads to, which must then be typed. */
    @Infer(verified = false)
    default Type defaultResultType(Diagnostics out) {
      return Pointers.pointeeOf(ptr().type(), out);
    }

    @Evaluate
    static Datum load(Pointer ptr) {
      return Absent.require(ptr.load());
    }

    /** It is volatile by its flags, or by the decorations of what it reads. */
    @Override
    default boolean isVolatileAccess() {
      return Volatility.ofAccess(ptr(), memoryAccess());
    }
  }

  /** Writes a value to where a pointer leads. */
  @Op(name = "Store", opcode = 62)
  @BytecodeLayout({"alignment?", "memory_access?"})
  @Order({"ptr", "value"})
  @Writes("ptr")
  @MovesNarrowValues
  @Syntax(AccessText.Store.class)
  @MatchesPointee(value = "value", pointer = "ptr")
  @MemoryOperands(
      access = "memory_access",
      alignment = "alignment",
      availableScope = "available_scope")
  @TakesSpecConstants("available_scope")
  @Example(
      caption = "The storage class is that of the pointer, and the type is what it leads to.",
      value =
          """
          spirv.Store "Function" %p, %x : f32""")
  @Example(
      caption = "The scope of `MakePointerAvailable` stands in the dictionary.",
      value =
          """
          spirv.Store "StorageBuffer" %p, %x ["MakePointerAvailable|NonPrivatePointer"] : f32
              {available_scope = #spirv.scope<Device>}""")
  @Example(
      value =
          """
      spirv.Store "Function" %p, %x : i32
      %r = spirv.Load "Function" %p : i32""",
      given = {"1", "2"},
      gives = "2")
  @Example(
      caption = "With an alignment, through an untyped pointer.",
      value =
          """
          spirv.Store "StorageBuffer" %p, %x ["Aligned", 4] : f32 in !spirv.untyped_ptr<StorageBuffer>""")
  @Written(
      """
      "STORAGE_CLASS" $ptr, $value [["bare($memory_access)" [, $alignment]?]]?
      : type($value) [in type($ptr)]? attr-dict""")
  interface StoreOp extends MemoryAccessOp {
    /** Whom a write reaches, for the flag MakePointerAvailable. */
    @Attr
    @ConstantId
    Optional<Scope> availableScope();

    /** Where to write. */
    @Operand
    Value<PointerLikeType> ptr();

    /** What to write. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    @Evaluate
    static void store(Pointer ptr, Datum value) {
      ptr.store(value);
    }
  }

  /** Copies memory. The first memory operands serve both sides, unless the source has its own. */
  @Order({"target", "source"})
  @Reads("source")
  @Writes("target")
  @MemoryOperands(
      access = "memory_access",
      alignment = "alignment",
      availableScope = "available_scope",
      visibleScope = "visible_scope")
  @MemoryOperands(
      access = "source_memory_access",
      alignment = "source_alignment",
      visibleScope = "source_visible_scope")
  @TakesSpecConstants({"available_scope", "visible_scope", "source_visible_scope"})
  @RequiresIf(when = OperandConditions.TwoMemoryAccesses.class, since = Version.V1_4)
  interface CopyOp extends MemoryAccessOp {
    /** Where to write. */
    @Operand
    Value<PointerLikeType> target();

    /** Where to read. */
    @Operand
    Value<PointerLikeType> source();

    /** Whom a write reaches, for the flag MakePointerAvailable. */
    @Attr
    @ConstantId
    Optional<Scope> availableScope();

    /** Whose writes a read sees, for the flag MakePointerVisible. */
    @Attr
    @ConstantId
    Optional<Scope> visibleScope();

    /** How the source is read. */
    @Attr
    Optional<Set<MemoryAccess>> sourceMemoryAccess();

    /** The source's alignment in bytes, for its flag Aligned. */
    @Attr
    Optional<Integer> sourceAlignment();

    /** Whose writes the read sees, for the source's flag MakePointerVisible. */
    @Attr
    @ConstantId
    Optional<Scope> sourceVisibleScope();
  }

  /** Copies one object from where one pointer leads to where another does. */
  @Op(name = "CopyMemory", opcode = 63)
  @BytecodeLayout({"alignment?", "memory_access?", "source_alignment?", "source_memory_access?"})
  @Syntax(AccessText.Copy.class)
  @Example(
      caption = "Memory operands for the target, and then for the source.",
      value =
          """
          spirv.CopyMemory "Function" %to, "Workgroup" %from ["Aligned", 4], ["Volatile"] : f32""")
  @Example(
      value =
          """
      spirv.CopyMemory "Function" %to, "Private" %from : i32
      %r = spirv.Load "Function" %to : i32""",
      given = {"1", "2"},
      gives = "2")
  @Example(
      caption = "With an untyped pointer, both types follow `in`.",
      value =
          """
          spirv.CopyMemory "Function" %to, "StorageBuffer" %from
              : f32 in !spirv.ptr<f32, Function>, !spirv.untyped_ptr<StorageBuffer>""")
  @Written(
      """
      "STORAGE_CLASS" $target, "STORAGE_CLASS" $source [["bare($memory_access)" [, $alignment]?]]?
      [, ["bare($source_memory_access)" [, $source_alignment]?]]?
      : POINTEE_TYPE [in type($target), type($source)]? attr-dict""")
  interface CopyMemoryOp extends CopyOp {
    /** At least one pointer is typed. If both are, they lead to one type. */
    @Verify
    default void pointeesAgree(Diagnostics out) {
      Type to = target().type();
      Type from = source().type();
      out.require(
          to instanceof PointerType || from instanceof PointerType,
          "needs a typed pointer on one side");
      out.require(
          Pointers.agreeOnPointee(to, from),
          "both operands must be pointers to the same type, but are '%s' and '%s'",
          to,
          from);
    }

    @Evaluate
    static void copy(Pointer target, Pointer source) {
      target.store(Absent.require(source.load()));
    }
  }

  /** Copies a number of bytes, whatever the pointers' types. */
  @Op(name = "CopyMemorySized", opcode = 64)
  @BytecodeLayout({})
  @Requires(capabilities = {Capability.ADDRESSES, Capability.UNTYPED_POINTERS_KHR})
  @Order({"target", "source", "size"})
  @Example(
      """
      spirv.CopyMemorySized %to, %from, %bytes : !spirv.ptr<i8, CrossWorkgroup>,
          !spirv.ptr<i8, Workgroup>, i32""")
  @Example(
      caption = "Memory operands stand in the dictionary.",
      value =
          """
          spirv.CopyMemorySized %to, %from, %bytes
              {memory_access = #spirv.memory_access<Aligned>, alignment = 4 : i32}
              : !spirv.ptr<i8, CrossWorkgroup>, !spirv.ptr<i8, Workgroup>, i32""")
  interface CopyMemorySizedOp extends CopyOp, ActionOp {
    /** The number of bytes, read as unsigned. */
    @Operand
    @SpirvInteger
    Value<Type> size();
  }

  /** Marks where the contents of a function's variable matter. */
  @Group("Memory")
  @Requires(capabilities = Capability.KERNEL)
  @TakesAddresses
  @Format("$pointer `,` $size attr-dict `:` type($pointer)")
  interface LifetimeOp extends SpirvOp {
    /** The address of the variable. */
    @Operand
    Value<PointerLikeType> pointer();

    /** The number of bytes if the pointer leads to bytes, and otherwise 0. */
    @Attr
    int size();

    /** {@code pointer} is in the storage class {@code Function}. */
    @Verify
    default void isLocal(Diagnostics out) {
      Pointers.requireIn("pointer", pointer().type(), out, StorageClass.FUNCTION);
    }
  }

  /** States that a variable held nothing of use before this point. */
  @Op(name = "LifetimeStart", opcode = 256)
  @BytecodeLayout({})
  @Example("spirv.LifetimeStart %p, 0 : !spirv.ptr<f32, Function>")
  interface LifetimeStartOp extends LifetimeOp {}

  /** States that a variable's contents are not needed after this point. */
  @Op(name = "LifetimeStop", opcode = 257)
  @BytecodeLayout({})
  @Example("spirv.LifetimeStop %p, 0 : !spirv.ptr<f32, Function>")
  interface LifetimeStopOp extends LifetimeOp {}

  /** Hints that some bytes will soon be accessed. */
  @Op(name = "KHR.UntypedPrefetch", opcode = 4426)
  @Specification(ExtensionPages.KHR_UNTYPED_POINTERS)
  @Group("Memory")
  @Requires(capabilities = Capability.UNTYPED_POINTERS_KHR)
  @TakesAddresses
  @Example("spirv.KHR.UntypedPrefetch %p, %bytes : !spirv.untyped_ptr<CrossWorkgroup>, i32")
  interface KhrUntypedPrefetchOp extends ActionOp {
    /** Where they start. */
    @Operand
    Value<PointerLikeType> pointer();

    /** How many there are. */
    @Operand
    @SpirvInteger
    Value<Type> byteCount();

    /** Up to three constants: whether they are to be written, how long to keep them, and where. */
    @Operand
    @SpirvInteger
    List<Value<Type>> hints();

    /** {@code hints} has at most three values. */
    @Verify
    default void hasFewHints(Diagnostics out) {
      out.require(hints().size() <= 3, "takes at most 3 hints, but has %s", hints().size());
    }
  }

  /** Reads a counter that grows with time, in units of the device's choosing. */
  @Op(name = "KHR.ReadClock", opcode = 5056)
  @Specification(ExtensionPages.KHR_SHADER_CLOCK)
  @BytecodeLayout({})
  @Group("Memory")
  @Requires(capabilities = Capability.SHADER_CLOCK_KHR)
  @TakesSpecConstants("clock_scope")
  @Format("$clock_scope attr-dict `:` type($result)")
  @Example("%r = spirv.KHR.ReadClock <Subgroup> : i64")
  interface KhrReadClockOp extends SpirvOp {
    /** The invocations that share the counter: Subgroup or Device. */
    @Attr
    @ConstantId
    Scope clockScope();

    /** The count: 64 bits, or its low and high half. */
    @Result
    @AnyOf({UnsignedInteger.class, Int32Pair.class})
    Value<Type> result();

    /** By default the result is {@code i64}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I64;
    }

    /** The result is one 64-bit integer, or two of 32 bits. */
    @Verify
    default void givesAllBits(Diagnostics out) {
      Type count = result().type();
      out.require(
          Components.countOf(count) * Components.widthOf(count) == 64,
          "result must have 64 bits, but is '%s'",
          count);
    }
  }
}
