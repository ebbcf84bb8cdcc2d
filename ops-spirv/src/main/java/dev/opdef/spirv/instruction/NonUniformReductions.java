package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Ballot;
import dev.opdef.spirv.constraint.BoolOrVector;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UnsignedInBinary;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.GroupOperation;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Groups.GroupOp;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.rule.OperandConditions;
import java.util.Optional;

/** Reductions and scans over the invocations of a group that are active here. */
public interface NonUniformReductions {
  /**
   * Combines a value from each active invocation: all of them, those up to this one, or a cluster.
   */
  @Group("Non-uniform groups")
  @Requires(
      capabilities = {
        Capability.GROUP_NON_UNIFORM_ARITHMETIC,
        Capability.GROUP_NON_UNIFORM_CLUSTERED,
        Capability.GROUP_NON_UNIFORM_PARTITIONED_EXT
      },
      since = Version.V1_3)
  @AllTypesMatch({"value", "result"})
  @Expects(
      when = OperandConditions.WholeReduction.class,
      capabilities = Capability.GROUP_NON_UNIFORM_ARITHMETIC)
  @Format(
      """
      $execution_scope $group_operation $value (`cluster_size` `` `(` $cluster_size^ `)`)?
      attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)""")
  @UndefinedIf("`cluster_size` is greater than the size of the group")
  interface NonUniformReductionOp extends GroupOp {
    /**
     * Whose values are combined: all for {@code Reduce}, those up to this invocation for {@code
     * InclusiveScan}, those before it for {@code ExclusiveScan}, and its cluster's for {@code
     * ClusteredReduce}.
     */
    @Attr
    GroupOperation groupOperation();

    /** This invocation's value. */
    @Operand
    Value<Type> value();

    /** The size of a cluster, or for a partitioned operation the mask of this partition. */
    @Operand
    @AnyOf({SpirvInteger.class, Ballot.class})
    Optional<Value<Type>> clusterSize();

    /** The combined value. */
    @Result
    Value<Type> result();

    /**
     * {@code ClusteredReduce} needs {@code cluster_size}.
     *
     * <p>A {@code cluster_size} that is a scalar is a constant power of two, or a specialization
     * constant.
     */
    @Verify
    default void clustersAreGiven(Diagnostics out) {
      out.require(
          groupOperation() != GroupOperation.CLUSTERED_REDUCE || clusterSize().isPresent(),
          "cluster size operand must be provided for 'ClusteredReduce' group operation");
      clusterSize()
          .filter(size -> size.type() instanceof IntegerType)
          .ifPresent(size -> Constants.requireClusterSize(size, out));
    }
  }

  /** Combines integers across the active invocations. */
  @Where(
      members = {"value", "result"},
      is = IntegerOrVector.class)
  interface NonUniformIntegerOp extends NonUniformReductionOp {}

  /** Combines floats across the active invocations. */
  @Where(
      members = {"value", "result"},
      is = FloatOrVector.class)
  interface NonUniformFloatOp extends NonUniformReductionOp {}

  /** Combines booleans across the active invocations. */
  @Where(
      members = {"value", "result"},
      is = BoolOrVector.class)
  interface NonUniformBoolOp extends NonUniformReductionOp {}

  /** Adds up the integers of the active invocations. */
  @Op(name = "GroupNonUniformIAdd", opcode = 349)
  @Describe(member = "result", as = "The sum of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %x : i32 -> i32")
  @Example(
      caption = "In clusters of four.",
      value =
          """
      %four = spirv.Constant 4 : i32
      %r = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %x cluster_size(%four) : i32, i32
          -> i32""")
  interface GroupNonUniformIAddOp extends NonUniformIntegerOp {}

  /** Adds up the floats of the active invocations, in any order. */
  @Op(name = "GroupNonUniformFAdd", opcode = 350)
  @Describe(member = "result", as = "The sum of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformFAdd <Subgroup> <InclusiveScan> %x : f32 -> f32")
  interface GroupNonUniformFAddOp extends NonUniformFloatOp {}

  /** Multiplies the integers of the active invocations. */
  @Op(name = "GroupNonUniformIMul", opcode = 351)
  @Describe(member = "result", as = "The product of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformIMulOp extends NonUniformIntegerOp {}

  /** Multiplies the floats of the active invocations, in any order. */
  @Op(name = "GroupNonUniformFMul", opcode = 352)
  @Describe(member = "result", as = "The product of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformFMul <Subgroup> <InclusiveScan> %x : f32 -> f32")
  interface GroupNonUniformFMulOp extends NonUniformFloatOp {}

  /** Finds the least signed integer of the active invocations. */
  @Op(name = "GroupNonUniformSMin", opcode = 353)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformSMinOp extends NonUniformIntegerOp {}

  /** Finds the least unsigned integer of the active invocations. */
  @Op(name = "GroupNonUniformUMin", opcode = 354)
  @UnsignedInBinary
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformUMinOp extends NonUniformIntegerOp {}

  /** Finds the least float of the active invocations, passing over NaNs. */
  @Op(name = "GroupNonUniformFMin", opcode = 355)
  @Describe(member = "result", as = "The least of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformFMin <Subgroup> <InclusiveScan> %x : f32 -> f32")
  interface GroupNonUniformFMinOp extends NonUniformFloatOp {}

  /** Finds the greatest signed integer of the active invocations. */
  @Op(name = "GroupNonUniformSMax", opcode = 356)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformSMaxOp extends NonUniformIntegerOp {}

  /** Finds the greatest unsigned integer of the active invocations. */
  @Op(name = "GroupNonUniformUMax", opcode = 357)
  @UnsignedInBinary
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformUMaxOp extends NonUniformIntegerOp {}

  /** Finds the greatest float of the active invocations, passing over NaNs. */
  @Op(name = "GroupNonUniformFMax", opcode = 358)
  @Describe(member = "result", as = "The greatest of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformFMax <Subgroup> <InclusiveScan> %x : f32 -> f32")
  interface GroupNonUniformFMaxOp extends NonUniformFloatOp {}

  /** Finds the bits that are set in every active invocation. */
  @Op(name = "GroupNonUniformBitwiseAnd", opcode = 359)
  @Describe(
      member = "result",
      as = "The bits that are set in all the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformBitwiseAndOp extends NonUniformIntegerOp {}

  /** Finds the bits that are set in some active invocation. */
  @Op(name = "GroupNonUniformBitwiseOr", opcode = 360)
  @Describe(
      member = "result",
      as = "The bits that are set in any of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformBitwiseOrOp extends NonUniformIntegerOp {}

  /** Finds the bits that are set in an odd number of active invocations. */
  @Op(name = "GroupNonUniformBitwiseXor", opcode = 361)
  @Describe(
      member = "result",
      as = "The bits that are set in an odd number of the values that `group_operation` selects.")
  @Example("%r = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %x : i32 -> i32")
  interface GroupNonUniformBitwiseXorOp extends NonUniformIntegerOp {}

  /** Tests whether a boolean is true in every active invocation. */
  @Op(name = "GroupNonUniformLogicalAnd", opcode = 362)
  @Describe(
      member = "result",
      as = "Whether all the values that `group_operation` selects are true.")
  @Example("%r = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %x : i1 -> i1")
  interface GroupNonUniformLogicalAndOp extends NonUniformBoolOp {}

  /** Tests whether a boolean is true in some active invocation. */
  @Op(name = "GroupNonUniformLogicalOr", opcode = 363)
  @Describe(
      member = "result",
      as = "Whether any of the values that `group_operation` selects is true.")
  @Example("%r = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %x : i1 -> i1")
  interface GroupNonUniformLogicalOrOp extends NonUniformBoolOp {}

  /** Tests whether a boolean is true in an odd number of active invocations. */
  @Op(name = "GroupNonUniformLogicalXor", opcode = 364)
  @Describe(
      member = "result",
      as = "Whether an odd number of the values that `group_operation` selects are true.")
  @Example("%r = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %x : i1 -> i1")
  interface GroupNonUniformLogicalXorOp extends NonUniformBoolOp {}
}
