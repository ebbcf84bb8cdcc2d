package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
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
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Ballot;
import dev.opdef.spirv.constraint.ExecutionScope;
import dev.opdef.spirv.constraint.IeeeInBinary;
import dev.opdef.spirv.constraint.ScalarOrVector;
import dev.opdef.spirv.constraint.SpirvBool;
import dev.opdef.spirv.constraint.UnsignedInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.GroupOperation;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Groups.GroupOp;
import dev.opdef.spirv.instruction.Groups.VoteOp;
import dev.opdef.spirv.internal.ExtensionPages;

/** Votes and ballots among the invocations of a group that are active here. */
public interface NonUniformVotes {
  /** Gives true in the active invocation with the lowest id, and false in the others. */
  @Op(name = "GroupNonUniformElect", opcode = 333)
  @Group("Non-uniform groups")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM, since = Version.V1_3)
  @Format("$execution_scope attr-dict `:` type($result)")
  @Describe(member = "result", as = "True in exactly one active invocation.")
  @Example("%r = spirv.GroupNonUniformElect <Subgroup> : i1")
  interface GroupNonUniformElectOp extends GroupOp, BoolAnswerOp {}

  /** Tests whether a condition holds in every active invocation. */
  @Op(name = "GroupNonUniformAll", opcode = 334)
  @Group("Non-uniform groups")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_VOTE, since = Version.V1_3)
  @ExecutionScope(Scope.SUBGROUP)
  @Describe(member = "result", as = "True if all votes are true.")
  @Example("%r = spirv.GroupNonUniformAll <Subgroup> %vote : i1")
  interface GroupNonUniformAllOp extends VoteOp {}

  /** Tests whether a condition holds in some active invocation. */
  @Op(name = "GroupNonUniformAny", opcode = 335)
  @Group("Non-uniform groups")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_VOTE, since = Version.V1_3)
  @ExecutionScope(Scope.SUBGROUP)
  @Describe(member = "result", as = "True if at least one vote is true.")
  @Example("%r = spirv.GroupNonUniformAny <Subgroup> %vote : i1")
  interface GroupNonUniformAnyOp extends VoteOp {}

  /** Tests whether all active invocations have the same value. */
  @Op(name = "GroupNonUniformAllEqual", opcode = 336)
  @Group("Non-uniform groups")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_VOTE, since = Version.V1_3)
  @ExecutionScope(Scope.SUBGROUP)
  @IeeeInBinary
  @Format("$execution_scope $value attr-dict `:` type($value) `,` type($result)")
  @Describe(member = "result", as = "True if no two invocations differ.")
  @Example("%r = spirv.GroupNonUniformAllEqual <Subgroup> %x : f32, i1")
  interface GroupNonUniformAllEqualOp extends GroupOp, BoolAnswerOp {
    /** This invocation's value. */
    @Operand
    @ScalarOrVector
    Value<Type> value();
  }

  /** Combines a boolean from each active invocation of a quad. */
  @Group("Non-uniform groups")
  @Requires(capabilities = Capability.QUAD_CONTROL_KHR)
  @Format("$predicate attr-dict `:` type($result)")
  interface QuadVoteOp extends BoolAnswerOp {
    /** This invocation's vote. */
    @Operand
    @SpirvBool
    Value<Type> predicate();
  }

  /** Tests whether a condition holds in every active invocation of a quad. */
  @Op(name = "KHR.GroupNonUniformQuadAll", opcode = 5110)
  @Specification(ExtensionPages.KHR_QUAD_CONTROL)
  @Describe(member = "result", as = "True if all votes are true.")
  @Example("%r = spirv.KHR.GroupNonUniformQuadAll %vote : i1")
  interface KhrGroupNonUniformQuadAllOp extends QuadVoteOp {}

  /** Tests whether a condition holds in some active invocation of a quad. */
  @Op(name = "KHR.GroupNonUniformQuadAny", opcode = 5111)
  @Specification(ExtensionPages.KHR_QUAD_CONTROL)
  @Describe(member = "result", as = "True if at least one vote is true.")
  @Example("%r = spirv.KHR.GroupNonUniformQuadAny %vote : i1")
  interface KhrGroupNonUniformQuadAnyOp extends QuadVoteOp {}

  /** Gives a set of invocations as a mask, the first invocation in the lowest bit. */
  @Group("Non-uniform groups")
  interface BallotAnswerOp extends SpirvOp {
    /** A bit for each invocation, the first in the lowest bit of component 0. */
    @Result
    @Ballot
    Value<VectorType> result();

    /** By default the result is {@code vector<4xi32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(IntegerType.I32, 4);
    }
  }

  /** Gives a mask of the active invocations in which a condition holds. */
  @Op(name = "GroupNonUniformBallot", opcode = 339)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_BALLOT, since = Version.V1_3)
  @Format("$execution_scope $predicate attr-dict `:` type($result)")
  @Example("%r = spirv.GroupNonUniformBallot <Subgroup> %vote : vector<4xi32>")
  interface GroupNonUniformBallotOp extends GroupOp, BallotAnswerOp {
    /** This invocation's vote. */
    @Operand
    @SpirvBool
    Value<Type> predicate();
  }

  /** Gives a mask of the active invocations whose value equals this one's. */
  @Op(name = "EXT.GroupNonUniformPartition", opcode = 5296)
  @Specification(ExtensionPages.EXT_SHADER_SUBGROUP_PARTITIONED)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_PARTITIONED_EXT)
  @Example("%r = spirv.EXT.GroupNonUniformPartition %x : f32 -> vector<4xi32>")
  interface ExtGroupNonUniformPartitionOp extends ValueOp, BallotAnswerOp {
    /** This invocation's value. */
    @Operand
    @ScalarOrVector
    Value<Type> value();
  }

  /** Asks about a mask of invocations. Bits beyond the group's size are ignored. */
  @Group("Non-uniform groups")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_BALLOT, since = Version.V1_3)
  interface BallotQueryOp extends GroupOp {
    /**
     * A bit for each invocation, as {@code spirv.GroupNonUniformBallot} gives them. Bits beyond the
     * group's size are ignored.
     */
    @Operand
    @Ballot
    Value<VectorType> value();
  }

  /** Tests this invocation's bit of a mask that is the same throughout the group. */
  @Op(name = "GroupNonUniformInverseBallot", opcode = 340)
  @BytecodeLayout({})
  @Format("$execution_scope $value attr-dict `:` type($value) `,` type($result)")
  @Describe(member = "result", as = "True if the bit is set.")
  @Example("%r = spirv.GroupNonUniformInverseBallot <Subgroup> %mask : vector<4xi32>, i1")
  interface GroupNonUniformInverseBallotOp extends BallotQueryOp, BoolAnswerOp {}

  /** Tests one invocation's bit of a mask. */
  @Op(name = "GroupNonUniformBallotBitExtract", opcode = 341)
  @BytecodeLayout({})
  @Format("$execution_scope operands attr-dict `:` type(operands) `->` type($result)")
  @Describe(member = "result", as = "True if the bit is set.")
  @UndefinedIf("`index` is not less than the size of the group")
  @Example(
      """
      %r = spirv.GroupNonUniformBallotBitExtract <Subgroup> %mask, %id : vector<4xi32>, i32 -> i1""")
  interface GroupNonUniformBallotBitExtractOp extends BallotQueryOp, BoolAnswerOp {
    /** The id within the group of the invocation to test. */
    @Operand
    @UnsignedInteger
    Value<Type> index();
  }

  /** Gives a number from a mask of invocations. */
  @Format("$execution_scope $value attr-dict `:` type($value) `,` type($result)")
  interface BallotNumberOp extends BallotQueryOp {
    /** The number. */
    @Result
    @UnsignedInteger
    Value<Type> result();

    /** By default the result is {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }

  /** Gives the lowest invocation in a mask. */
  @Op(name = "GroupNonUniformBallotFindLSB", opcode = 343)
  @Describe(member = "result", as = "That invocation's id within the group.")
  @UndefinedIf("no bit of `value` is set for an invocation of the group")
  @Example("%r = spirv.GroupNonUniformBallotFindLSB <Subgroup> %mask : vector<4xi32>, i32")
  interface GroupNonUniformBallotFindLSBOp extends BallotNumberOp {}

  /** Gives the highest invocation in a mask. */
  @Op(name = "GroupNonUniformBallotFindMSB", opcode = 344)
  @Describe(member = "result", as = "That invocation's id within the group.")
  @UndefinedIf("no bit of `value` is set for an invocation of the group")
  @Example("%r = spirv.GroupNonUniformBallotFindMSB <Subgroup> %mask : vector<4xi32>, i32")
  interface GroupNonUniformBallotFindMSBOp extends BallotNumberOp {}

  /** Counts the invocations in a mask: all of them, or those up to this one. */
  @Op(name = "GroupNonUniformBallotBitCount", opcode = 342)
  @Order({"execution_scope", "group_operation"})
  @ExecutionScope(Scope.SUBGROUP)
  @Format("$execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)")
  @Describe(member = "result", as = "How many of those bits are set.")
  @Example(
      """
      %r = spirv.GroupNonUniformBallotBitCount <Subgroup> <ExclusiveScan> %mask : vector<4xi32>
          -> i32""")
  interface GroupNonUniformBallotBitCountOp extends BallotNumberOp {
    /**
     * Whose bits count: all for {@code Reduce}, those up to this invocation for {@code
     * InclusiveScan}, and those before it for {@code ExclusiveScan}.
     */
    @Attr
    GroupOperation groupOperation();
  }
}
