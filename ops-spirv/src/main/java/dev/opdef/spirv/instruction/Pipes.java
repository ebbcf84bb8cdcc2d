package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.ExecutionScope;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.TakesAddresses;
import dev.opdef.spirv.enums.AccessQualifier;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.instruction.Groups.GroupOp;
import dev.opdef.spirv.type.HandleType.PipeStorageType;
import dev.opdef.spirv.type.HandleType.ReserveIdType;
import dev.opdef.spirv.type.PipeType;
import dev.opdef.spirv.type.PointerLikeType;

/** Instructions that pass packets from one kernel to another, first in and first out. */
@GivesWay
public interface Pipes {
  /** Uses a pipe, and says what its packets are like. */
  @Group("Pipes")
  @Requires(capabilities = Capability.PIPES)
  interface PipeOp extends SpirvOp {
    /** The pipe. */
    @Operand
    Value<PipeType> pipe();

    /** The size of each packet in bytes. */
    @Operand
    @Int32
    Value<Type> packetSize();

    /** The alignment of each packet in bytes, which divides its size. */
    @Operand
    @Int32
    Value<Type> packetAlignment();
  }

  /** Works at the end of a pipe where packets come out. */
  interface ReadEndOp extends PipeOp {
    /** The pipe is {@code ReadOnly}. */
    @Verify
    default void readsItsPipe(Diagnostics out) {
      out.require(
          pipe().type().access() == AccessQualifier.READ_ONLY,
          "needs a ReadOnly pipe, but has '%s'",
          pipe().type());
    }
  }

  /** Works at the end of a pipe where packets go in. */
  interface WriteEndOp extends PipeOp {
    /** The pipe is {@code WriteOnly}. */
    @Verify
    default void writesItsPipe(Diagnostics out) {
      out.require(
          pipe().type().access() == AccessQualifier.WRITE_ONLY,
          "needs a WriteOnly pipe, but has '%s'",
          pipe().type());
    }
  }

  /** Copies one packet between a pipe and memory. */
  @Order({"pipe", "pointer"})
  @TakesAddresses
  interface PacketOp extends PipeOp, ValueOp, Int32AnswerOp {
    /** Where the packet is in memory, or is to go. */
    @Operand
    Value<PointerLikeType> pointer();

    /** 0 if the packet was copied, and otherwise a negative number. */
    @Override
    Value<Type> result();

    /** The pointer is {@code Generic}. */
    @Verify
    default void pointerIsGeneric(Diagnostics out) {
      out.require(
          pointer().type().storageClass() == StorageClass.GENERIC,
          "needs a Generic pointer, but has '%s'",
          pointer().type());
    }
  }

  /** Takes the next packet out of a pipe, unless it is empty. */
  @Op(name = "ReadPipe", opcode = 274)
  @Example(
      """
      %r = spirv.ReadPipe %pipe, %to, %size, %alignment
          : !spirv.pipe<ReadOnly>, !spirv.ptr<f32, Generic>, i32, i32
          -> i32""")
  interface ReadPipeOp extends PacketOp, ReadEndOp {}

  /** Puts a packet into a pipe, unless it is full. */
  @Op(name = "WritePipe", opcode = 275)
  @Example(
      """
      %r = spirv.WritePipe %pipe, %from, %size, %alignment
          : !spirv.pipe<WriteOnly>, !spirv.ptr<f32, Generic>, i32, i32
          -> i32""")
  interface WritePipeOp extends PacketOp, WriteEndOp {}

  /** Copies one of the packets that have been reserved. */
  @Order({"pipe", "reserve_id", "index", "pointer"})
  interface ReservedPacketOp extends PacketOp {
    /** The reservation. */
    @Operand
    Value<ReserveIdType> reserveId();

    /** The packet among those reserved, counted from 0. */
    @Operand
    @Int32
    Value<Type> index();
  }

  /** Reads a reserved packet of a pipe. */
  @Op(name = "ReservedReadPipe", opcode = 276)
  @Example(
      """
      %r = spirv.ReservedReadPipe %pipe, %claim, %index, %to, %size, %alignment
          : !spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, !spirv.ptr<f32, Generic>, i32, i32
          -> i32""")
  interface ReservedReadPipeOp extends ReservedPacketOp, ReadEndOp {}

  /** Writes a reserved packet of a pipe. */
  @Op(name = "ReservedWritePipe", opcode = 277)
  @Example(
      """
      %r = spirv.ReservedWritePipe %pipe, %claim, %index, %from, %size, %alignment
          : !spirv.pipe<WriteOnly>, !spirv.reserve_id, i32, !spirv.ptr<f32, Generic>, i32, i32
          -> i32""")
  interface ReservedWritePipeOp extends ReservedPacketOp, WriteEndOp {}

  /** Reserves packets that follow each other. */
  @Order({"pipe", "num_packets"})
  interface ReserveOp extends PipeOp, ActionOp {
    /** How many packets to reserve. */
    @Operand
    @Int32
    Value<Type> numPackets();

    /** The reservation, which is invalid if the pipe could not grant it. */
    @Result
    Value<ReserveIdType> result();
  }

  /** Reserves packets of a pipe to be read in any order. */
  @Op(name = "ReserveReadPipePackets", opcode = 278)
  @Example(
      """
      %r = spirv.ReserveReadPipePackets %pipe, %count, %size, %alignment
          : !spirv.pipe<ReadOnly>, i32, i32, i32""")
  interface ReserveReadPipePacketsOp extends ReserveOp, ReadEndOp {}

  /** Reserves room in a pipe for packets to be written in any order. */
  @Op(name = "ReserveWritePipePackets", opcode = 279)
  @Example(
      """
      %r = spirv.ReserveWritePipePackets %pipe, %count, %size, %alignment
          : !spirv.pipe<WriteOnly>, i32, i32, i32""")
  interface ReserveWritePipePacketsOp extends ReserveOp, WriteEndOp {}

  /** Ends a reservation. */
  @Order({"pipe", "reserve_id"})
  interface CommitOp extends PipeOp, ActionOp {
    /** The reservation, whose packets have all been copied. */
    @Operand
    Value<ReserveIdType> reserveId();
  }

  /** Frees the room of reserved packets that have been read. */
  @Op(name = "CommitReadPipe", opcode = 280)
  @Example(
      """
      spirv.CommitReadPipe %pipe, %claim, %size, %alignment
          : !spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32""")
  interface CommitReadPipeOp extends CommitOp, ReadEndOp {}

  /** Hands reserved packets that have been written to the pipe's readers. */
  @Op(name = "CommitWritePipe", opcode = 281)
  @Example(
      """
      spirv.CommitWritePipe %pipe, %claim, %size, %alignment
          : !spirv.pipe<WriteOnly>, !spirv.reserve_id, i32, i32""")
  interface CommitWritePipeOp extends CommitOp, WriteEndOp {}

  /** Is done once for a group, all of whose invocations must reach it with the same operands. */
  @Group("Pipes")
  @BytecodeLayout({})
  @ExecutionScope({Scope.WORKGROUP, Scope.SUBGROUP})
  @Format("$execution_scope operands attr-dict `:` type(operands)")
  interface GroupPipeOp extends GroupOp {}

  /** Reserves packets for a group. */
  @Order({"execution_scope", "pipe", "num_packets"})
  interface GroupReserveOp extends ReserveOp, GroupPipeOp {}

  /** Ends the reservation of a group. */
  @Order({"execution_scope", "pipe", "reserve_id"})
  interface GroupCommitOp extends CommitOp, GroupPipeOp {}

  /** Reserves packets of a pipe for a whole group to read. */
  @Op(name = "GroupReserveReadPipePackets", opcode = 285)
  @Example(
      """
      %r = spirv.GroupReserveReadPipePackets <Workgroup> %pipe, %count, %size, %alignment
          : !spirv.pipe<ReadOnly>, i32, i32, i32""")
  interface GroupReserveReadPipePacketsOp extends GroupReserveOp, ReadEndOp {}

  /** Reserves room in a pipe for a whole group to write. */
  @Op(name = "GroupReserveWritePipePackets", opcode = 286)
  @Example(
      """
      %r = spirv.GroupReserveWritePipePackets <Workgroup> %pipe, %count, %size, %alignment
          : !spirv.pipe<WriteOnly>, i32, i32, i32""")
  interface GroupReserveWritePipePacketsOp extends GroupReserveOp, WriteEndOp {}

  /** Frees the room of the reserved packets that a group has read. */
  @Op(name = "GroupCommitReadPipe", opcode = 287)
  @Example(
      """
      spirv.GroupCommitReadPipe <Workgroup> %pipe, %claim, %size, %alignment
          : !spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32""")
  interface GroupCommitReadPipeOp extends GroupCommitOp, ReadEndOp {}

  /** Hands the reserved packets that a group has written to the pipe's readers. */
  @Op(name = "GroupCommitWritePipe", opcode = 288)
  @Example(
      """
      spirv.GroupCommitWritePipe <Workgroup> %pipe, %claim, %size, %alignment
          : !spirv.pipe<WriteOnly>, !spirv.reserve_id, i32, i32""")
  interface GroupCommitWritePipeOp extends GroupCommitOp, WriteEndOp {}

  /** Tests whether a pipe has granted a reservation. */
  @Op(name = "IsValidReserveId", opcode = 282)
  @Group("Pipes")
  @Requires(capabilities = Capability.PIPES)
  @Format("$reserve_id attr-dict")
  @Example("%r = spirv.IsValidReserveId %claim")
  interface IsValidReserveIdOp extends BoolAnswerOp {
    /** The reservation. */
    @Operand
    Value<ReserveIdType> reserveId();
  }

  /** Counts packets, at either end of a pipe. */
  interface PacketCountOp extends PipeOp, ValueOp, Int32AnswerOp {
    /** The number of packets. */
    @Override
    Value<Type> result();

    /** The pipe is {@code ReadOnly} or {@code WriteOnly}. */
    @Verify
    default void isAtOneEnd(Diagnostics out) {
      out.require(
          pipe().type().access() != AccessQualifier.READ_WRITE,
          "needs a ReadOnly or WriteOnly pipe, but has '%s'",
          pipe().type());
    }
  }

  /** Gives the number of packets in a pipe, which may have changed by the time it is used. */
  @Op(name = "GetNumPipePackets", opcode = 283)
  @Example(
      """
      %r = spirv.GetNumPipePackets %pipe, %size, %alignment
          : !spirv.pipe<ReadOnly>, i32, i32 -> i32""")
  interface GetNumPipePacketsOp extends PacketCountOp {}

  /** Gives the number of packets that a pipe has room for. */
  @Op(name = "GetMaxPipePackets", opcode = 284)
  @Example(
      """
      %r = spirv.GetMaxPipePackets %pipe, %size, %alignment
          : !spirv.pipe<WriteOnly>, i32, i32 -> i32""")
  interface GetMaxPipePacketsOp extends PacketCountOp {}

  /** Sets memory aside for a pipe of the module's own. */
  @Op(name = "ConstantPipeStorage", opcode = 323)
  @Group("Pipes")
  @BytecodeLayout({})
  @Requires(capabilities = Capability.PIPE_STORAGE, since = Version.V1_1)
  @Format("`size` $packet_size `alignment` $packet_alignment `capacity` $capacity attr-dict")
  @Example(
      """
      %storage = spirv.ConstantPipeStorage size 16 alignment 4 capacity 64
      %r = spirv.CreatePipeFromPipeStorage %storage : !spirv.pipe<WriteOnly>""")
  interface ConstantPipeStorageOp extends SpirvOp {
    /** The size of each packet in bytes. */
    @Attr
    @Min(1)
    int packetSize();

    /** The alignment of each packet in bytes. */
    @Attr
    @Min(1)
    int packetAlignment();

    /** The number of packets that it has room for at least. */
    @Attr
    int capacity();

    /** The memory. */
    @Result
    Value<PipeStorageType> result();

    /** The alignment divides the size. */
    @Verify
    default void packetsAreAligned(Diagnostics out) {
      out.require(
          packetSize() % packetAlignment() == 0,
          "has the alignment %s, which does not divide the size %s",
          packetAlignment(),
          packetSize());
    }
  }

  /** Gives one end of the pipe that some memory holds. */
  @Op(name = "CreatePipeFromPipeStorage", opcode = 324)
  @Group("Pipes")
  @Requires(capabilities = Capability.PIPE_STORAGE, since = Version.V1_1)
  @Format("$pipe_storage attr-dict `:` qualified(type($result))")
  @Example("%r = spirv.CreatePipeFromPipeStorage %storage : !spirv.pipe<ReadOnly>")
  interface CreatePipeFromPipeStorageOp extends SpirvOp {
    /** The memory of the pipe. */
    @Operand
    Value<PipeStorageType> pipeStorage();

    /** The end, which its type chooses. */
    @Result
    Value<PipeType> result();
  }
}
