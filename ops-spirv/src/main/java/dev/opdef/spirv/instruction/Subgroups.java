package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.VectorOf;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.ScalarOrVector;
import dev.opdef.spirv.constraint.SpirvBool;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.AccessText;
import dev.opdef.spirv.internal.rewrite.Volatility;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.PointerConditions;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;

/** Subgroup instructions that name no scope, from the extensions before SPIR-V 1.3. */
@Specification(ExtensionPages.INTEL_SUBGROUPS)
public interface Subgroups {
  /** Combines a boolean from each active invocation of the subgroup. */
  @Group("Subgroup extensions")
  @Format("$predicate attr-dict `:` type(results)")
  interface SubgroupVoteOp extends SpirvOp {
    /** This invocation's vote. */
    @Operand
    @SpirvBool
    Value<Type> predicate();
  }

  /** Tests whether a condition holds in every active invocation of the subgroup. */
  @Op(name = "KHR.SubgroupAll", opcode = 4428)
  @Specification(ExtensionPages.KHR_SUBGROUP_VOTE)
  @Requires(
      capabilities = Capability.SUBGROUP_VOTE_KHR,
      extensions = Extension.SPV_KHR_SUBGROUP_VOTE)
  @Describe(member = "result", as = "True if all votes are true.")
  @Example("%r = spirv.KHR.SubgroupAll %vote : i1")
  interface KhrSubgroupAllOp extends SubgroupVoteOp, BoolAnswerOp {}

  /** Tests whether a condition holds in some active invocation of the subgroup. */
  @Op(name = "KHR.SubgroupAny", opcode = 4429)
  @Specification(ExtensionPages.KHR_SUBGROUP_VOTE)
  @Requires(
      capabilities = Capability.SUBGROUP_VOTE_KHR,
      extensions = Extension.SPV_KHR_SUBGROUP_VOTE)
  @Describe(member = "result", as = "True if at least one vote is true.")
  @Example("%r = spirv.KHR.SubgroupAny %vote : i1")
  interface KhrSubgroupAnyOp extends SubgroupVoteOp, BoolAnswerOp {}

  /** Tests whether a condition is the same in all active invocations of the subgroup. */
  @Op(name = "KHR.SubgroupAllEqual", opcode = 4430)
  @Specification(ExtensionPages.KHR_SUBGROUP_VOTE)
  @Requires(
      capabilities = Capability.SUBGROUP_VOTE_KHR,
      extensions = Extension.SPV_KHR_SUBGROUP_VOTE)
  @Describe(member = "result", as = "True if no two invocations differ.")
  @Example("%r = spirv.KHR.SubgroupAllEqual %vote : i1")
  interface KhrSubgroupAllEqualOp extends SubgroupVoteOp, BoolAnswerOp {}

  /** Gives a mask of the subgroup's active invocations in which a condition holds. */
  @Op(name = "KHR.SubgroupBallot", opcode = 4421)
  @Specification(ExtensionPages.KHR_SHADER_BALLOT)
  @Requires(
      capabilities = Capability.SUBGROUP_BALLOT_KHR,
      extensions = Extension.SPV_KHR_SHADER_BALLOT)
  @Example("%r = spirv.KHR.SubgroupBallot %vote : vector<4xi32>")
  interface KhrSubgroupBallotOp extends SubgroupVoteOp {
    /** The mask, the first invocation in the lowest bit. */
    @Result
    @VectorOf(Int32.class)
    @ElementCount(4)
    Value<VectorType> result();

    /** By default the result is {@code vector<4xi32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(IntegerType.I32, 4);
    }
  }

  /** Gives the value that another invocation of the subgroup has. */
  @Group("Subgroup extensions")
  @AllTypesMatch({"value", "result"})
  @Format("operands attr-dict `:` type(operands)")
  interface SubgroupExchangeOp extends SpirvOp {
    /** This invocation's value. */
    @Operand
    @ScalarOrVector
    Value<Type> value();

    /** What the invocation that is read has as {@code value}. */
    @Result
    @ScalarOrVector
    Value<Type> result();
  }

  /** Gives the subgroup the value of its lowest active invocation. */
  @Op(name = "KHR.SubgroupFirstInvocation", opcode = 4422)
  @Specification(ExtensionPages.KHR_SHADER_BALLOT)
  @Requires(
      capabilities = Capability.SUBGROUP_BALLOT_KHR,
      extensions = Extension.SPV_KHR_SHADER_BALLOT)
  @Example("%r = spirv.KHR.SubgroupFirstInvocation %x : f32")
  interface KhrSubgroupFirstInvocationOp extends SubgroupExchangeOp {}

  /** Gives the subgroup the value of one invocation, which all must agree on. */
  @Op(name = "KHR.SubgroupReadInvocation", opcode = 4432)
  @Specification(ExtensionPages.KHR_SHADER_BALLOT)
  @Requires(
      capabilities = Capability.SUBGROUP_BALLOT_KHR,
      extensions = Extension.SPV_KHR_SHADER_BALLOT)
  @Example("%r = spirv.KHR.SubgroupReadInvocation %x, %which : f32, i32")
  interface KhrSubgroupReadInvocationOp extends SubgroupExchangeOp {
    /** The id within the subgroup of the invocation to read. */
    @Operand
    @SpirvInteger
    Value<Type> index();
  }

  /** Gives each invocation the value of an invocation of its own choice. */
  @Op(name = "INTEL.SubgroupShuffle", opcode = 5571)
  @Requires(capabilities = Capability.SUBGROUP_SHUFFLE_INTEL)
  @Example("%r = spirv.INTEL.SubgroupShuffle %x, %which : f32, i32")
  interface IntelSubgroupShuffleOp extends SubgroupExchangeOp {
    /** The id within the subgroup of the invocation to read. */
    @Operand
    @Int32
    Value<Type> invocationId();
  }

  /** Gives each invocation the value of the one whose id differs in some bits. */
  @Op(name = "INTEL.SubgroupShuffleXor", opcode = 5574)
  @Requires(capabilities = Capability.SUBGROUP_SHUFFLE_INTEL)
  @Example("%r = spirv.INTEL.SubgroupShuffleXor %x, %which : f32, i32")
  interface IntelSubgroupShuffleXorOp extends SubgroupExchangeOp {
    /** The bits to flip in this invocation's id. */
    @Operand
    @Int32
    Value<Type> mask();
  }

  /** Shifts along two subgroups' worth of values, laid end to end. */
  @Requires(capabilities = Capability.SUBGROUP_SHUFFLE_INTEL)
  @AllTypesMatch({"value", "next"})
  @Describe(member = "result", as = "The value at that place of the two runs.")
  interface SubgroupWindowOp extends SubgroupExchangeOp {
    /** This invocation's value in the second run. */
    @Operand
    @ScalarOrVector
    Value<Type> next();

    /** How many places away the value is read. */
    @Operand
    @Int32
    Value<Type> delta();
  }

  /** Reads some places above this invocation in the first run, going on into the second. */
  @Op(name = "INTEL.SubgroupShuffleDown", opcode = 5572)
  @Example("%r = spirv.INTEL.SubgroupShuffleDown %first, %second, %delta : f32, f32, i32")
  interface IntelSubgroupShuffleDownOp extends SubgroupWindowOp {}

  /** Reads some places below this invocation in the second run, going back into the first. */
  @Op(name = "INTEL.SubgroupShuffleUp", opcode = 5573)
  @Example("%r = spirv.INTEL.SubgroupShuffleUp %first, %second, %delta : f32, f32, i32")
  interface IntelSubgroupShuffleUpOp extends SubgroupWindowOp {}

  /** Moves adjacent values between memory and the invocations of the subgroup. */
  @Group("Subgroup extensions")
  @Requires(capabilities = Capability.SUBGROUP_BUFFER_BLOCK_IO_INTEL)
  @BinaryRule(
      value = "the pointer should have an address, as a kernel's has",
      brokenIf = PointerConditions.TakesLogicalPointer.class,
      warns = true)
  interface BlockAccessOp extends SpirvOp, BlockBound {
    /** Where the block starts. It is the same throughout the subgroup. */
    @Operand
    Value<PointerLikeType> ptr();

    /** Returns this invocation's share of the block. */
    default Type shareType() {
      return resultCount() == 0 ? operand(1).type() : result(0).type();
    }

    /**
     * If {@code ptr} is typed, what it leads to has the same type of component as {@code value}.
     */
    @Verify
    default void sharesPointee(Diagnostics out) {
      out.require(
          !(ptr().type() instanceof PointerType typed)
              || Components.typeOf(typed.pointeeType()).equals(Components.typeOf(shareType())),
          "mismatch in value type '%s' and pointer type '%s'",
          shareType(),
          ptr().type());
    }
  }

  /** Reads a block of memory, each invocation taking the values at its own place. */
  @Op(name = "INTEL.SubgroupBlockRead", opcode = 5575)
  @Reads("ptr")
  @Example(
      """
      %r = spirv.INTEL.SubgroupBlockRead %p : !spirv.ptr<i32, StorageBuffer> -> vector<2xi32>""")
  interface IntelSubgroupBlockReadOp extends BlockAccessOp, ValueOp, ConditionallyVolatile {
    /** This invocation's share. */
    @Result
    @AnySpirvType
    Value<Type> value();

    /** It is volatile if the memory is decorated so. */
    @Override
    default boolean isVolatileAccess() {
      return Volatility.ofPointer(ptr());
    }
  }

  /** Writes a block of memory, each invocation giving the values at its own place. */
  @Op(name = "INTEL.SubgroupBlockWrite", opcode = 5576)
  @Writes("ptr")
  @Syntax(AccessText.BlockWrite.class)
  @Example(
      """
      spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %x : i32""")
  @Example(
      caption = "An untyped pointer's type follows `in`.",
      value =
          """
          spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %x : i32 in !spirv.untyped_ptr<StorageBuffer>""")
  @Written("\"STORAGE_CLASS\" $ptr, $value : type($value) [in type($ptr)]? attr-dict")
  interface IntelSubgroupBlockWriteOp extends BlockAccessOp {
    /** This invocation's share. */
    @Operand
    @AnySpirvType
    Value<Type> value();
  }

  /** Moves adjacent texels between an image and the invocations of the subgroup. */
  @Group("Subgroup extensions")
  @Requires(capabilities = Capability.SUBGROUP_IMAGE_BLOCK_IO_INTEL)
  interface ImageBlockOp extends SpirvOp {
    /** The image that holds the block. */
    @Operand
    Value<ImageType> image();

    /** Where the block starts, with x counted in bytes. */
    @Operand
    @IntegerOrVector
    Value<Type> coordinate();
  }

  /** Reads a block of an image without converting its format. */
  @Op(name = "INTEL.SubgroupImageBlockRead", opcode = 5577)
  @Reads("image")
  @Example(
      """
      %r = spirv.INTEL.SubgroupImageBlockRead %image, %xy : !spirv.image<i32, Dim2D, NoDepth,
          NonArrayed, SingleSampled, NoSampler, R32ui>, vector<2xi32> -> i32""")
  interface IntelSubgroupImageBlockReadOp extends ImageBlockOp, ValueOp, ConditionallyVolatile {
    /** This invocation's share. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** It is volatile if the image is decorated so. */
    @Override
    default boolean isVolatileAccess() {
      return Volatility.ofHandle(operand(0));
    }
  }

  /** Writes a block of an image without converting its format. */
  @Op(name = "INTEL.SubgroupImageBlockWrite", opcode = 5578)
  @Writes("image")
  @Example(
      """
      spirv.INTEL.SubgroupImageBlockWrite %image, %xy, %x : !spirv.image<i32, Dim2D, NoDepth,
          NonArrayed, SingleSampled, NoSampler, R32ui>, vector<2xi32>, i32""")
  interface IntelSubgroupImageBlockWriteOp extends ImageBlockOp, ActionOp {
    /** This invocation's share. */
    @Operand
    @IntegerOrVector
    Value<Type> data();
  }
}
