package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.AtomicFloatMinMax;
import dev.opdef.spirv.constraint.AtomicNumber;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.HasMemoryScope;
import dev.opdef.spirv.constraint.MatchesPointee;
import dev.opdef.spirv.constraint.OneOrdering;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.rule.NumberConditions;
import dev.opdef.spirv.rule.TypeDirectives;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import java.util.Set;

/** Accesses to memory that no other invocation can see half done. */
public interface Atomics {
  /** Touches one number in memory in a single step. */
  @Group("Atomics")
  @TakesSpecConstants("memory_scope")
  @RequiresIf(when = NumberConditions.Int64.class, capabilities = Capability.INT64_ATOMICS)
  @RequiresIf(
      when = NumberConditions.Float16Vector.class,
      capabilities = Capability.ATOMIC_FLOAT16_VECTOR_NV)
  @HasMemoryScope
  interface AtomicOp extends SpirvOp, ConditionallyVolatile {
    /** Where the number is. */
    @Operand
    Value<PointerLikeType> pointer();

    /** The invocations for which the step is indivisible. */
    @Attr
    @ConstantId
    Scope memoryScope();

    /** Each access may see the writes of other invocations, and orders those around it. */
    @Override
    default boolean isVolatileAccess() {
      return true;
    }
  }

  /** An atomic with one set of memory semantics. */
  @TakesSpecConstants("semantics")
  interface OrderedAtomicOp extends AtomicOp {
    /** How other accesses are ordered around it. */
    @Attr
    @ConstantId
    @OneOrdering
    Set<MemorySemantics> semantics();
  }

  /** An atomic that gives what the memory held before. */
  @Reads("pointer")
  @MatchesPointee(value = "result", pointer = "pointer")
  interface AtomicReadOp extends AtomicOp {
    /** What the memory held just before. */
    @Result
    @AtomicNumber
    Value<Type> result();
  }

  /** An atomic read with one set of memory semantics. */
  @Format(
      value =
          """
              $memory_scope $semantics operands attr-dict `:`
              custom<PointerAndPointee>(type($pointer), type($result))""",
      custom = TypeDirectives.class)
  interface PlainAtomicReadOp extends OrderedAtomicOp, AtomicReadOp {}

  /** An atomic that takes no value. */
  interface NullaryAtomicOp extends PlainAtomicReadOp {
    /** By default the result has the type that the pointer leads to, which must then be typed. */
    @Infer(verified = false)
    default Type defaultResultType(Diagnostics out) {
      return Pointers.pointeeOf(pointer().type(), out);
    }
  }

  /** Reads a number in one step. */
  @Op(name = "AtomicLoad", opcode = 227)
  @BytecodeLayout({})
  @Describe(member = "result", as = "What the memory holds.")
  @Example("%old = spirv.AtomicLoad <Device> <None> %p : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicLoadOp extends NullaryAtomicOp {}

  /** Adds one to an integer in memory, and gives the old value. */
  @Op(name = "AtomicIIncrement", opcode = 232)
  @Writes("pointer")
  @Where(members = "result", is = SpirvInteger.class)
  @Example("%old = spirv.AtomicIIncrement <Device> <None> %p : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicIIncrementOp extends NullaryAtomicOp {}

  /** Subtracts one from an integer in memory, and gives the old value. */
  @Op(name = "AtomicIDecrement", opcode = 233)
  @Writes("pointer")
  @Where(members = "result", is = SpirvInteger.class)
  @Example("%old = spirv.AtomicIDecrement <Device> <None> %p : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicIDecrementOp extends NullaryAtomicOp {}

  /** Writes a number in one step. */
  @Op(name = "AtomicStore", opcode = 228)
  @BytecodeLayout({})
  @Writes("pointer")
  @MatchesPointee(value = "value", pointer = "pointer")
  @Format(
      value =
          """
              $memory_scope $semantics $pointer `,` $value attr-dict `:`
              custom<PointerAndPointee>(type($pointer), type($value))""",
      custom = TypeDirectives.class)
  @Example(
      """
      spirv.AtomicStore <Device> <Release|UniformMemory> %p, %x : !spirv.ptr<i32, StorageBuffer>""")
  interface AtomicStoreOp extends OrderedAtomicOp {
    /** What to write. */
    @Operand
    @AtomicNumber
    Value<Type> value();
  }

  /** Replaces a number in memory with what it and an operand give. */
  @Writes("pointer")
  @MatchesPointee(value = "value", pointer = "pointer")
  @AllTypesMatch({"value", "result"})
  interface AtomicUpdateOp extends PlainAtomicReadOp {
    /** What the number in memory is combined with. */
    @Operand
    @AtomicNumber
    Value<Type> value();
  }

  /** Updates an integer in memory. */
  @Where(
      members = {"value", "result"},
      is = SpirvInteger.class)
  interface IntegerAtomicOp extends AtomicUpdateOp {}

  /** Updates a float in memory. */
  @Where(
      members = {"value", "result"},
      is = FloatOrVector.class)
  interface FloatAtomicOp extends AtomicUpdateOp {}

  /** Writes a number to memory, and gives the old one. */
  @Op(name = "AtomicExchange", opcode = 229)
  @Describe(member = "value", as = "What to write.")
  @Example(
      """
      %old = spirv.AtomicExchange <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %x
          : !spirv.ptr<i32, Workgroup>""")
  interface AtomicExchangeOp extends AtomicUpdateOp {}

  /** Adds to an integer in memory, and gives the old value. */
  @Op(name = "AtomicIAdd", opcode = 234)
  @Describe(member = "value", as = "What to add.")
  @Example("%old = spirv.AtomicIAdd <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  @Example(
      caption = "Through an untyped pointer, the type of the number follows.",
      value =
          """
          %old = spirv.AtomicIAdd <Device> <None> %p, %x : !spirv.untyped_ptr<StorageBuffer> -> i32""")
  interface AtomicIAddOp extends IntegerAtomicOp {}

  /** Subtracts from an integer in memory, and gives the old value. */
  @Op(name = "AtomicISub", opcode = 235)
  @Describe(member = "value", as = "What to subtract.")
  @Example("%old = spirv.AtomicISub <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicISubOp extends IntegerAtomicOp {}

  /** Lowers a signed integer in memory to at most the operand, and gives the old value. */
  @Op(name = "AtomicSMin", opcode = 236)
  @Describe(member = "value", as = "What is written if it is less than the number in memory.")
  @Example("%old = spirv.AtomicSMin <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicSMinOp extends IntegerAtomicOp {}

  /** Lowers an unsigned integer in memory to at most the operand, and gives the old value. */
  @Op(name = "AtomicUMin", opcode = 237)
  @Describe(member = "value", as = "What is written if it is less than the number in memory.")
  @Example("%old = spirv.AtomicUMin <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicUMinOp extends IntegerAtomicOp {}

  /** Raises a signed integer in memory to at least the operand, and gives the old value. */
  @Op(name = "AtomicSMax", opcode = 238)
  @Describe(member = "value", as = "What is written if it is greater than the number in memory.")
  @Example("%old = spirv.AtomicSMax <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicSMaxOp extends IntegerAtomicOp {}

  /** Raises an unsigned integer in memory to at least the operand, and gives the old value. */
  @Op(name = "AtomicUMax", opcode = 239)
  @Describe(member = "value", as = "What is written if it is greater than the number in memory.")
  @Example("%old = spirv.AtomicUMax <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicUMaxOp extends IntegerAtomicOp {}

  /** Clears in memory the bits that the operand lacks, and gives the old value. */
  @Op(name = "AtomicAnd", opcode = 240)
  @Describe(member = "value", as = "The bits to keep.")
  @Example("%old = spirv.AtomicAnd <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicAndOp extends IntegerAtomicOp {}

  /** Sets in memory the bits that the operand has, and gives the old value. */
  @Op(name = "AtomicOr", opcode = 241)
  @Describe(member = "value", as = "The bits to set.")
  @Example("%old = spirv.AtomicOr <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicOrOp extends IntegerAtomicOp {}

  /** Flips in memory the bits that the operand has, and gives the old value. */
  @Op(name = "AtomicXor", opcode = 242)
  @Describe(member = "value", as = "The bits to flip.")
  @Example("%old = spirv.AtomicXor <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>")
  interface AtomicXorOp extends IntegerAtomicOp {}

  /** Adds to a float in memory, and gives the old value. */
  @Op(name = "EXT.AtomicFAdd", opcode = 6035)
  @Specification(ExtensionPages.EXT_SHADER_ATOMIC_FLOAT_ADD)
  @Requires(
      capabilities = {
        Capability.ATOMIC_FLOAT16_ADD_EXT,
        Capability.ATOMIC_FLOAT32_ADD_EXT,
        Capability.ATOMIC_FLOAT64_ADD_EXT,
        Capability.ATOMIC_FLOAT16_VECTOR_NV
      })
  @RequiresIf(
      when = NumberConditions.Float16.class,
      capabilities = Capability.ATOMIC_FLOAT16_ADD_EXT)
  @RequiresIf(
      when = NumberConditions.Float32.class,
      capabilities = Capability.ATOMIC_FLOAT32_ADD_EXT)
  @RequiresIf(
      when = NumberConditions.Float64.class,
      capabilities = Capability.ATOMIC_FLOAT64_ADD_EXT)
  @Expects(
      when = NumberConditions.Float16.class,
      extensions = Extension.SPV_EXT_SHADER_ATOMIC_FLOAT_ADD)
  @Describe(member = "value", as = "What to add.")
  @Example("%old = spirv.EXT.AtomicFAdd <Device> <None> %p, %x : !spirv.ptr<f32, StorageBuffer>")
  interface ExtAtomicFAddOp extends FloatAtomicOp {}

  /** Lowers a float in memory to at most the operand, and gives the old value. */
  @Op(name = "EXT.AtomicFMin", opcode = 5614)
  @Specification(ExtensionPages.EXT_SHADER_ATOMIC_FLOAT_MIN_MAX)
  @BytecodeLayout({})
  @Requires(
      capabilities = {
        Capability.ATOMIC_FLOAT16_MIN_MAX_EXT,
        Capability.ATOMIC_FLOAT32_MIN_MAX_EXT,
        Capability.ATOMIC_FLOAT64_MIN_MAX_EXT,
        Capability.ATOMIC_FLOAT16_VECTOR_NV
      })
  @AtomicFloatMinMax
  @Describe(member = "value", as = "What is written if it is less than the number in memory.")
  @Example("%old = spirv.EXT.AtomicFMin <Device> <None> %p, %x : !spirv.ptr<f32, StorageBuffer>")
  interface ExtAtomicFMinOp extends FloatAtomicOp {}

  /** Raises a float in memory to at least the operand, and gives the old value. */
  @Op(name = "EXT.AtomicFMax", opcode = 5615)
  @Specification(ExtensionPages.EXT_SHADER_ATOMIC_FLOAT_MIN_MAX)
  @BytecodeLayout({})
  @Requires(
      capabilities = {
        Capability.ATOMIC_FLOAT16_MIN_MAX_EXT,
        Capability.ATOMIC_FLOAT32_MIN_MAX_EXT,
        Capability.ATOMIC_FLOAT64_MIN_MAX_EXT,
        Capability.ATOMIC_FLOAT16_VECTOR_NV
      })
  @AtomicFloatMinMax
  @Describe(member = "value", as = "What is written if it is greater than the number in memory.")
  @Example("%old = spirv.EXT.AtomicFMax <Device> <None> %p, %x : !spirv.ptr<f32, StorageBuffer>")
  interface ExtAtomicFMaxOp extends FloatAtomicOp {}

  /** Writes an integer only if the memory holds an expected one. */
  @Writes("pointer")
  @Where(members = "result", is = SpirvInteger.class)
  @MatchesPointee(value = "value", pointer = "pointer")
  @MatchesPointee(value = "comparator", pointer = "pointer")
  @AllTypesMatch({"value", "comparator", "result"})
  @TakesSpecConstants({"equal_semantics", "unequal_semantics"})
  @Format(
      value =
          """
              $memory_scope $equal_semantics $unequal_semantics operands attr-dict `:`
              custom<PointerAndPointee>(type($pointer), type($result))""",
      custom = TypeDirectives.class)
  interface CompareExchangeOp extends AtomicReadOp {
    /** How other accesses are ordered if it writes. */
    @Attr
    @ConstantId
    @OneOrdering
    Set<MemorySemantics> equalSemantics();

    /** How they are ordered if it does not. */
    @Attr
    @ConstantId
    @OneOrdering
    Set<MemorySemantics> unequalSemantics();

    /** What to write. */
    @Operand
    @SpirvInteger
    Value<Type> value();

    /** What the memory must hold. */
    @Operand
    @SpirvInteger
    Value<Type> comparator();
  }

  /**
   * Replaces an integer in memory if it equals the comparator, and gives the old value either way.
   */
  @Op(name = "AtomicCompareExchange", opcode = 230)
  @Example(
      """
      %old = spirv.AtomicCompareExchange <Workgroup> <Acquire> <None> %p, %new, %expected
          : !spirv.ptr<i32, Workgroup>""")
  interface AtomicCompareExchangeOp extends CompareExchangeOp {}

  /** Does what {@code AtomicCompareExchange} does, under an older name. */
  @Op(name = "AtomicCompareExchangeWeak", opcode = 231)
  @Requires(capabilities = Capability.KERNEL, until = Version.V1_3)
  @Obsolete("Use `spirv.AtomicCompareExchange`.")
  @Example(
      """
      %old = spirv.AtomicCompareExchangeWeak <Workgroup> <Acquire> <None> %p, %new, %expected
          : !spirv.ptr<i32, Workgroup>""")
  interface AtomicCompareExchangeWeakOp extends CompareExchangeOp {}

  /** Changes a flag that a 32-bit integer in memory holds. */
  @Requires(capabilities = Capability.KERNEL)
  @Writes("pointer")
  @Format("$memory_scope $semantics $pointer attr-dict `:` type($pointer)")
  interface AtomicFlagOp extends OrderedAtomicOp {
    /** If {@code pointer} is typed, it leads to a 32-bit integer. */
    @Verify
    default void flagIsInt32(Diagnostics out) {
      out.require(
          !(pointer().type() instanceof PointerType typed)
              || (typed.pointeeType() instanceof IntegerType flag && flag.width() == 32),
          "pointer must lead to a 32-bit integer, but is '%s'",
          pointer().type());
    }
  }

  /** Sets a flag, and tells whether it was set already. */
  @Op(name = "AtomicFlagTestAndSet", opcode = 318)
  @BytecodeLayout({})
  @Reads("pointer")
  @Describe(member = "result", as = "True if the flag was set before.")
  @Example(
      """
      %was = spirv.AtomicFlagTestAndSet <Device> <Acquire> %p : !spirv.ptr<i32, CrossWorkgroup>""")
  interface AtomicFlagTestAndSetOp extends AtomicFlagOp, BoolAnswerOp {}

  /** Clears a flag. */
  @Op(name = "AtomicFlagClear", opcode = 319)
  @BytecodeLayout({})
  @Example("spirv.AtomicFlagClear <Device> <Release> %p : !spirv.ptr<i32, CrossWorkgroup>")
  interface AtomicFlagClearOp extends AtomicFlagOp {}
}
