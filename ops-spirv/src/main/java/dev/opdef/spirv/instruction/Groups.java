package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.BoolOrVector;
import dev.opdef.spirv.constraint.ExecutionScope;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.SpirvBool;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.TakesAddresses;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.GroupOperation;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.NumberConditions;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.HandleType.EventType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;

/** Instructions that all invocations of a workgroup or a subgroup run together. */
public interface Groups {
  /** Works across the invocations of a group. */
  @Group("Groups")
  @ExecutionScope({Scope.WORKGROUP, Scope.SUBGROUP})
  @TakesSpecConstants("execution_scope")
  interface GroupOp extends SpirvOp, BlockBound {
    /** The invocations that take part. */
    @Attr
    @ConstantId
    Scope executionScope();
  }

  /** Combines a boolean from each invocation of a group. */
  @Format("$execution_scope $predicate attr-dict `:` type($result)")
  interface VoteOp extends GroupOp, BoolAnswerOp {
    /** This invocation's vote. */
    @Operand
    @SpirvBool
    Value<Type> predicate();
  }

  /** Tests whether a condition holds in every invocation of a group. */
  @Op(name = "GroupAll", opcode = 261)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "True if all votes are true.")
  @Example("%r = spirv.GroupAll <Subgroup> %vote : i1")
  interface GroupAllOp extends VoteOp {}

  /** Tests whether a condition holds in some invocation of a group. */
  @Op(name = "GroupAny", opcode = 262)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "True if at least one vote is true.")
  @Example("%r = spirv.GroupAny <Subgroup> %vote : i1")
  interface GroupAnyOp extends VoteOp {}

  /** Gives every invocation of a group the value that one of them has. */
  @Op(name = "GroupBroadcast", opcode = 263)
  @Requires(capabilities = Capability.GROUPS)
  @Pure
  @AllTypesMatch({"value", "result"})
  @BinaryRule(
      value = "the value must be a scalar or a vector",
      brokenIf = NumberConditions.CompositeResult.class)
  @Format("$execution_scope operands attr-dict `:` type($value) `,` type($localid)")
  @UndefinedIf("`localid` is not the same in all invocations of the group")
  @Example("%r = spirv.GroupBroadcast <Workgroup> %x, %id : f32, vector<3xi32>")
  interface GroupBroadcastOp extends GroupOp {
    /** This invocation's value. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    /** The source's local id, in up to three dimensions. */
    @Operand(name = "localid")
    @IntegerOrVector
    Value<Type> localId();

    /** What the invocation that is read has as {@code value}. */
    @Result
    @AnySpirvType
    Value<Type> result();

    /** {@code localid} has at most three components. */
    @Verify
    default void idHasAtMostThreeParts(Diagnostics out) {
      out.require(
          Components.countOf(localId().type()) <= 3,
          "localid must have at most 3 components, but is '%s'",
          localId().type());
    }
  }

  /** Starts a copy between Workgroup and CrossWorkgroup memory, which the group shares out. */
  @Op(name = "GroupAsyncCopy", opcode = 259)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.KERNEL)
  @Reads("source")
  @Writes("destination")
  @AllTypesMatch({"event", "result"})
  @TakesAddresses
  @Format("$execution_scope operands attr-dict `:` type(operands)")
  @Example(
      """
      %r = spirv.GroupAsyncCopy <Workgroup> %to, %from, %count, %stride, %event : !spirv.ptr<f32,
          Workgroup>, !spirv.ptr<f32, CrossWorkgroup>, i32, i32, !spirv.event""")
  interface GroupAsyncCopyOp extends GroupOp {
    /** Where to write. */
    @Operand
    Value<PointerType> destination();

    /** Where to read. */
    @Operand
    Value<PointerType> source();

    /** How many elements to copy. */
    @Operand
    @SpirvInteger
    Value<Type> numElements();

    /** The distance between elements on the CrossWorkgroup side. */
    @Operand
    @SpirvInteger
    Value<Type> stride();

    /** An event to share with an earlier copy, or null for a new one. */
    @Operand
    Value<EventType> event();

    /** The event to wait for. */
    @Result
    Value<EventType> result();
  }

  /** Waits until some asynchronous copies have ended. */
  @Op(name = "GroupWaitEvents", opcode = 260)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.KERNEL)
  @TakesAddresses
  @Format("$execution_scope operands attr-dict `:` type(operands)")
  @Example(
      """
      spirv.GroupWaitEvents <Workgroup> %count, %events : i32, !spirv.ptr<!spirv.event, Function>""")
  interface GroupWaitEventsOp extends GroupOp {
    /** How many events there are. */
    @Operand
    @Int32
    Value<Type> numEvents();

    /** The first of them. */
    @Operand
    Value<PointerLikeType> eventsList();
  }

  /** Combines a value from each invocation of a group: all of them, or those up to this one. */
  @Pure
  @AllTypesMatch({"x", "result"})
  @Format("$execution_scope $group_operation operands attr-dict `:` type($x)")
  interface GroupReductionOp extends GroupOp {
    /**
     * Whose values are combined: all for {@code Reduce}, those up to this invocation for {@code
     * InclusiveScan}, and those before it for {@code ExclusiveScan}.
     */
    @Attr
    GroupOperation groupOperation();

    /** This invocation's value. */
    @Operand
    Value<Type> x();

    /** The combined value. */
    @Result
    Value<Type> result();
  }

  /** Combines integers across a group. */
  @Where(is = IntegerOrVector.class)
  interface IntegerGroupOp extends GroupReductionOp {}

  /** Combines floats across a group. */
  @Where(is = FloatOrVector.class)
  interface FloatGroupOp extends GroupReductionOp {}

  /** Combines booleans across a group. */
  @Requires(capabilities = Capability.GROUP_UNIFORM_ARITHMETIC_KHR)
  @Where(is = BoolOrVector.class)
  interface BoolGroupOp extends GroupReductionOp {}

  /** Adds up integers across a group. */
  @Op(name = "GroupIAdd", opcode = 264)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The sum of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupIAdd <Workgroup> <Reduce> %x : i32")
  interface GroupIAddOp extends IntegerGroupOp {}

  /** Adds up floats across a group. */
  @Op(name = "GroupFAdd", opcode = 265)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The sum of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupFAdd <Workgroup> <InclusiveScan> %x : f32")
  interface GroupFAddOp extends FloatGroupOp {}

  /** Finds the least signed integer across a group. */
  @Op(name = "GroupSMin", opcode = 268)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupSMin <Workgroup> <Reduce> %x : i32")
  interface GroupSMinOp extends IntegerGroupOp {}

  /** Finds the least unsigned integer across a group. */
  @Op(name = "GroupUMin", opcode = 267)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupUMin <Workgroup> <Reduce> %x : i32")
  interface GroupUMinOp extends IntegerGroupOp {}

  /** Finds the least float across a group. */
  @Op(name = "GroupFMin", opcode = 266)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupFMin <Workgroup> <InclusiveScan> %x : f32")
  interface GroupFMinOp extends FloatGroupOp {}

  /** Finds the greatest signed integer across a group. */
  @Op(name = "GroupSMax", opcode = 271)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupSMax <Workgroup> <Reduce> %x : i32")
  interface GroupSMaxOp extends IntegerGroupOp {}

  /** Finds the greatest unsigned integer across a group. */
  @Op(name = "GroupUMax", opcode = 270)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupUMax <Workgroup> <Reduce> %x : i32")
  interface GroupUMaxOp extends IntegerGroupOp {}

  /** Finds the greatest float across a group. */
  @Op(name = "GroupFMax", opcode = 269)
  @Requires(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupFMax <Workgroup> <InclusiveScan> %x : f32")
  interface GroupFMaxOp extends FloatGroupOp {}

  /** Multiplies integers across a group. */
  @Op(name = "KHR.GroupIMul", opcode = 6401)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @Requires(capabilities = Capability.GROUP_UNIFORM_ARITHMETIC_KHR)
  @Describe(member = "result", as = "The product of the values that `group_operation` selects.")
  @Example("%r = spirv.KHR.GroupIMul <Workgroup> <Reduce> %x : i32")
  interface KhrGroupIMulOp extends IntegerGroupOp {}

  /** Multiplies floats across a group. */
  @Op(name = "KHR.GroupFMul", opcode = 6402)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @Requires(capabilities = Capability.GROUP_UNIFORM_ARITHMETIC_KHR)
  @Describe(member = "result", as = "The product of the values that `group_operation` selects.")
  @Example("%r = spirv.KHR.GroupFMul <Workgroup> <InclusiveScan> %x : f32")
  interface KhrGroupFMulOp extends FloatGroupOp {}

  /** Finds the bits that are set throughout a group. */
  @Op(name = "KHR.GroupBitwiseAnd", opcode = 6403)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUP_UNIFORM_ARITHMETIC_KHR)
  @Describe(
      member = "result",
      as = "The bits that are set in all the values that `group_operation` selects.")
  @Example("%r = spirv.KHR.GroupBitwiseAnd <Workgroup> <Reduce> %x : i32")
  interface KhrGroupBitwiseAndOp extends IntegerGroupOp {}

  /** Finds the bits that are set anywhere in a group. */
  @Op(name = "KHR.GroupBitwiseOr", opcode = 6404)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUP_UNIFORM_ARITHMETIC_KHR)
  @Describe(
      member = "result",
      as = "The bits that are set in any of the values that `group_operation` selects.")
  @Example("%r = spirv.KHR.GroupBitwiseOr <Workgroup> <Reduce> %x : i32")
  interface KhrGroupBitwiseOrOp extends IntegerGroupOp {}

  /** Finds the bits that are set an odd number of times in a group. */
  @Op(name = "KHR.GroupBitwiseXor", opcode = 6405)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUP_UNIFORM_ARITHMETIC_KHR)
  @Describe(
      member = "result",
      as = "The bits that are set in an odd number of the values that `group_operation` selects.")
  @Example("%r = spirv.KHR.GroupBitwiseXor <Workgroup> <Reduce> %x : i32")
  interface KhrGroupBitwiseXorOp extends IntegerGroupOp {}

  /** Tests whether a boolean is true throughout a group. */
  @Op(name = "KHR.GroupLogicalAnd", opcode = 6406)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @Anchor("OpGroupBitwiseLogicalAndKHR")
  @BytecodeLayout({})
  @Describe(
      member = "result",
      as = "Whether all the values that `group_operation` selects are true.")
  @Example("%r = spirv.KHR.GroupLogicalAnd <Workgroup> <Reduce> %x : i1")
  interface KhrGroupLogicalAndOp extends BoolGroupOp {}

  /** Tests whether a boolean is true anywhere in a group. */
  @Op(name = "KHR.GroupLogicalOr", opcode = 6407)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @BytecodeLayout({})
  @Describe(
      member = "result",
      as = "Whether any of the values that `group_operation` selects is true.")
  @Example("%r = spirv.KHR.GroupLogicalOr <Workgroup> <Reduce> %x : i1")
  interface KhrGroupLogicalOrOp extends BoolGroupOp {}

  /** Tests whether a boolean is true an odd number of times in a group. */
  @Op(name = "KHR.GroupLogicalXor", opcode = 6408)
  @Specification(ExtensionPages.KHR_UNIFORM_GROUP_INSTRUCTIONS)
  @BytecodeLayout({})
  @Describe(
      member = "result",
      as = "Whether an odd number of the values that `group_operation` selects are true.")
  @Example("%r = spirv.KHR.GroupLogicalXor <Workgroup> <Reduce> %x : i1")
  interface KhrGroupLogicalXorOp extends BoolGroupOp {}

  /** Adds up integers across the active invocations of a group. */
  @Op(name = "AMD.GroupIAddNonUniform", opcode = 5000)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The sum of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupIAddNonUniform <Workgroup> <Reduce> %x : i32")
  interface AmdGroupIAddNonUniformOp extends IntegerGroupOp {}

  /** Adds up floats across the active invocations of a group. */
  @Op(name = "AMD.GroupFAddNonUniform", opcode = 5001)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The sum of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupFAddNonUniform <Workgroup> <InclusiveScan> %x : f32")
  interface AmdGroupFAddNonUniformOp extends FloatGroupOp {}

  /** Finds the least signed integer among the active invocations of a group. */
  @Op(name = "AMD.GroupSMinNonUniform", opcode = 5004)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupSMinNonUniform <Workgroup> <Reduce> %x : i32")
  interface AmdGroupSMinNonUniformOp extends IntegerGroupOp {}

  /** Finds the least unsigned integer among the active invocations of a group. */
  @Op(name = "AMD.GroupUMinNonUniform", opcode = 5003)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupUMinNonUniform <Workgroup> <Reduce> %x : i32")
  interface AmdGroupUMinNonUniformOp extends IntegerGroupOp {}

  /** Finds the least float among the active invocations of a group. */
  @Op(name = "AMD.GroupFMinNonUniform", opcode = 5002)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupFMinNonUniform <Workgroup> <InclusiveScan> %x : f32")
  interface AmdGroupFMinNonUniformOp extends FloatGroupOp {}

  /** Finds the greatest signed integer among the active invocations of a group. */
  @Op(name = "AMD.GroupSMaxNonUniform", opcode = 5007)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupSMaxNonUniform <Workgroup> <Reduce> %x : i32")
  interface AmdGroupSMaxNonUniformOp extends IntegerGroupOp {}

  /** Finds the greatest unsigned integer among the active invocations of a group. */
  @Op(name = "AMD.GroupUMaxNonUniform", opcode = 5006)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupUMaxNonUniform <Workgroup> <Reduce> %x : i32")
  interface AmdGroupUMaxNonUniformOp extends IntegerGroupOp {}

  /** Finds the greatest float among the active invocations of a group. */
  @Op(name = "AMD.GroupFMaxNonUniform", opcode = 5005)
  @Specification(ExtensionPages.AMD_SHADER_BALLOT)
  @BytecodeLayout({})
  @Requires(extensions = Extension.SPV_AMD_SHADER_BALLOT)
  @Expects(capabilities = Capability.GROUPS)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.AMD.GroupFMaxNonUniform <Workgroup> <InclusiveScan> %x : f32")
  interface AmdGroupFMaxNonUniformOp extends FloatGroupOp {}
}
