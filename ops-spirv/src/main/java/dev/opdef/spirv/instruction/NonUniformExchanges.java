package dev.opdef.spirv.instruction;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.ExecutionScope;
import dev.opdef.spirv.constraint.IeeeInBinary;
import dev.opdef.spirv.constraint.ScalarOrVector;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UnsignedInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Groups.GroupOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.rule.NumberConditions;
import dev.opdef.spirv.rule.OperandConditions;
import java.util.Optional;

/** Instructions that pass values between the active invocations of a group. */
public interface NonUniformExchanges {
  /** Gives the value that another invocation has. */
  @Group("Non-uniform groups")
  @Pure
  @AllTypesMatch({"value", "result"})
  @IeeeInBinary
  @Format("$execution_scope operands attr-dict `:` type(operands)")
  interface ExchangeOp extends GroupOp {
    /** This invocation's value. */
    @Operand
    @ScalarOrVector
    Value<Type> value();

    /** What the invocation that is read has as {@code value}. */
    @Result
    @ScalarOrVector
    Value<Type> result();
  }

  /** Gives all active invocations the value of one, which they must agree on. */
  @Op(name = "GroupNonUniformBroadcast", opcode = 337)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_BALLOT, since = Version.V1_3)
  @RequiresIf(when = OperandConditions.ComputedInvocation.class, since = Version.V1_5)
  @BinaryRule(
      value = "the id must not be signed",
      brokenIf = NumberConditions.SignedSecondOperand.class)
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @UndefinedIf("`id` is not the same in all active invocations")
  @Example(
      """
      %which = spirv.Constant 1 : i32
      %r = spirv.GroupNonUniformBroadcast <Subgroup> %x, %which : f32, i32""")
  interface GroupNonUniformBroadcastOp extends ExchangeOp {
    /**
     * The id within the group of the invocation to read. Before SPIR-V 1.5 it must be a constant.
     */
    @Operand
    @SpirvInteger
    Value<Type> id();
  }

  /** Gives all active invocations the value of the one with the lowest id. */
  @Op(name = "GroupNonUniformBroadcastFirst", opcode = 338)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_BALLOT, since = Version.V1_3)
  @Example("%r = spirv.GroupNonUniformBroadcastFirst <Subgroup> %x : f32")
  interface GroupNonUniformBroadcastFirstOp extends ExchangeOp {}

  /** Gives each invocation the value of an invocation of its own choice. */
  @Op(name = "GroupNonUniformShuffle", opcode = 345)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_SHUFFLE, since = Version.V1_3)
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example("%r = spirv.GroupNonUniformShuffle <Subgroup> %x, %which : f32, i32")
  interface GroupNonUniformShuffleOp extends ExchangeOp {
    /** The id within the group of the invocation to read. */
    @Operand
    @UnsignedInteger
    Value<Type> id();
  }

  /** Gives each invocation the value of the one whose id differs in some bits. */
  @Op(name = "GroupNonUniformShuffleXor", opcode = 346)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_SHUFFLE, since = Version.V1_3)
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example("%r = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %which : f32, i32")
  interface GroupNonUniformShuffleXorOp extends ExchangeOp {
    /** The bits to flip in this invocation's id. */
    @Operand
    @UnsignedInteger
    Value<Type> mask();
  }

  /** Gives each invocation the value of the one some places below it. */
  @Op(name = "GroupNonUniformShuffleUp", opcode = 347)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_SHUFFLE_RELATIVE, since = Version.V1_3)
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example("%r = spirv.GroupNonUniformShuffleUp <Subgroup> %x, %which : f32, i32")
  interface GroupNonUniformShuffleUpOp extends ExchangeOp {
    /** What is subtracted from this invocation's id. */
    @Operand
    @UnsignedInteger
    Value<Type> delta();
  }

  /** Gives each invocation the value of the one some places above it. */
  @Op(name = "GroupNonUniformShuffleDown", opcode = 348)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_SHUFFLE_RELATIVE, since = Version.V1_3)
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example("%r = spirv.GroupNonUniformShuffleDown <Subgroup> %x, %which : f32, i32")
  interface GroupNonUniformShuffleDownOp extends ExchangeOp {
    /** What is added to this invocation's id. */
    @Operand
    @UnsignedInteger
    Value<Type> delta();
  }

  /** Gives the four invocations of a quad the value of one of them. */
  @Op(name = "GroupNonUniformQuadBroadcast", opcode = 365)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_QUAD, since = Version.V1_3)
  @RequiresIf(when = OperandConditions.ComputedInvocation.class, since = Version.V1_5)
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example("%r = spirv.GroupNonUniformQuadBroadcast <Subgroup> %x, %which : f32, i32")
  interface GroupNonUniformQuadBroadcastOp extends ExchangeOp {
    /** The source's place in the quad, from 0 to 3. */
    @Operand
    @UnsignedInteger
    Value<Type> index();
  }

  /** Swaps values between the invocations of a quad. */
  @Op(name = "GroupNonUniformQuadSwap", opcode = 366)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_QUAD, since = Version.V1_3)
  @ExecutionScope(Scope.SUBGROUP)
  @BinaryRule(
      value = "the direction must be a constant",
      brokenIf = OperandConditions.ComputedInvocation.class)
  @Format("$execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)")
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example(
      """
      %direction = spirv.Constant 1 : i32
      %r = spirv.GroupNonUniformQuadSwap <Subgroup> %x %direction : f32, i32""")
  interface GroupNonUniformQuadSwapOp extends ExchangeOp {
    /** A constant: 0 swaps horizontally, 1 vertically and 2 diagonally. */
    @Operand
    @UnsignedInteger
    Value<Type> direction();

    /** If {@code direction} is a {@code spirv.Constant}, it is 0, 1 or 2. */
    @Verify
    default void directionIsKnown(Diagnostics out) {
      long value = Constants.integerOf(direction()).orElse(0);
      out.require(value >= 0 && value <= 2, "direction must be 0, 1 or 2, but is %s", value);
    }
  }

  /** Gives each invocation the value of the one some places above it, wrapping around. */
  @Op(name = "GroupNonUniformRotateKHR", opcode = 4431)
  @Specification(ExtensionPages.KHR_SUBGROUP_ROTATE)
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_ROTATE_KHR)
  @Format(
      """
      $execution_scope $value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict `:`
      type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type(results)""")
  @UndefinedIf("the invocation that is read is inactive, or is not in the group")
  @Example("%r = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %delta : f32, i32 -> f32")
  @Example(
      caption = "In clusters of four.",
      value =
          """
          %four = spirv.Constant 4 : i32
          %r = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %delta, cluster_size(%four)
              : f32, i32, i32 -> f32""")
  interface GroupNonUniformRotateKhrOp extends ExchangeOp {
    /** What is added to this invocation's id. It is the same throughout the group. */
    @Operand
    @UnsignedInteger
    Value<Type> delta();

    /** The size of the runs of invocations that rotate on their own. */
    @Operand
    @UnsignedInteger
    Optional<Value<Type>> clusterSize();

    /** {@code cluster_size} is a constant power of two, or a specialization constant. */
    @Verify
    default void clustersAreEven(Diagnostics out) {
      clusterSize().ifPresent(size -> Constants.requireClusterSize(size, out));
    }
  }
}
