package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.TakesAddresses;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.KernelEnqueueFlags;
import dev.opdef.spirv.enums.KernelProfilingInfo;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.HandleType.DeviceEventType;
import dev.opdef.spirv.type.HandleType.QueueType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructType;
import java.util.List;

/** Instructions with which a kernel starts other kernels, and the events that order them. */
@GivesWay
public interface DeviceEnqueue {
  /** Needs a device that has queues of its own. */
  @Group("Enqueueing from a kernel")
  @Requires(capabilities = Capability.DEVICE_ENQUEUE)
  interface DeviceQueueOp extends SpirvOp {}

  /** Gives the device's default queue, or a null queue if it has none. */
  @Op(name = "GetDefaultQueue", opcode = 303)
  @Format("attr-dict `:` type($result)")
  @Example("%r = spirv.GetDefaultQueue : !spirv.queue")
  interface GetDefaultQueueOp extends DeviceQueueOp {
    /** The queue. */
    @Result
    Value<QueueType> result();

    /** The result is a queue. */
    @Infer
    default Type resultType() {
      return SpirvTypes.queue();
    }
  }

  /** Makes an event whose status the kernel sets itself. It starts as submitted. */
  @Op(name = "CreateUserEvent", opcode = 299)
  @Format("attr-dict `:` type($result)")
  @Example("%r = spirv.CreateUserEvent : !spirv.device_event")
  interface CreateUserEventOp extends DeviceQueueOp {
    /** The event, which has one reference. */
    @Result
    Value<DeviceEventType> result();

    /** The result is an event. */
    @Infer
    default Type resultType() {
      return SpirvTypes.deviceEvent();
    }
  }

  /** Uses an event. */
  interface EventOp extends DeviceQueueOp, ActionOp {
    /** An event that was made by the kernel, or by enqueueing a command. */
    @Operand
    Value<DeviceEventType> event();
  }

  /** Counts one more reference to an event. */
  @Op(name = "RetainEvent", opcode = 297)
  @Example("spirv.RetainEvent %event : !spirv.device_event")
  interface RetainEventOp extends EventOp {}

  /**
   * Gives up a reference to an event, which is deleted once it has none and its command is done.
   */
  @Op(name = "ReleaseEvent", opcode = 298)
  @Example("spirv.ReleaseEvent %event : !spirv.device_event")
  interface ReleaseEventOp extends EventOp {}

  /** Tests whether an event is a valid one. */
  @Op(name = "IsValidEvent", opcode = 300)
  @Example("%r = spirv.IsValidEvent %event : !spirv.device_event")
  interface IsValidEventOp extends EventOp, BoolAnswerOp {}

  /** Ends an event that the kernel has made, so that the commands that wait for it can start. */
  @Op(name = "SetUserEventStatus", opcode = 301)
  @Example("spirv.SetUserEventStatus %event, %status : !spirv.device_event, i32")
  interface SetUserEventStatusOp extends EventOp {
    /** 0 for success, or a negative number for an error. */
    @Operand
    @Int32
    Value<Type> status();
  }

  /** Has the times of an event's command written to memory once that is done. */
  @Op(name = "CaptureEventProfilingInfo", opcode = 302)
  @TakesAddresses
  @Example(
      """
      spirv.CaptureEventProfilingInfo %event, %what, %times
          : !spirv.device_event, i32, !spirv.ptr<i8, CrossWorkgroup>""")
  interface CaptureEventProfilingInfoOp extends EventOp {
    /** What to measure, as the flags of {@link KernelProfilingInfo}. */
    @Operand
    @Int32
    Value<Type> profilingInfo();

    /**
     * Where two 64-bit times in nanoseconds go: until the command ended, and until its children
     * did.
     */
    @Operand
    Value<PointerLikeType> value();
  }

  /** Describes the invocations of a kernel to enqueue, in one, two or three dimensions. */
  @Op(name = "BuildNDRange", opcode = 304)
  @Pure
  @AllTypesMatch({"global_work_size", "local_work_size", "global_work_offset"})
  @Format("operands attr-dict `:` type($global_work_size) `->` qualified(type($result))")
  @Example(
      """
      %r = spirv.BuildNDRange %global, %local, %offset : i64 -> !spirv.struct<(i32,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>""")
  interface BuildNDRangeOp extends DeviceQueueOp {
    /** The number of invocations along each dimension: one integer, or an array of two or three. */
    @Operand
    @AnyOf({SpirvInteger.class, ArrayType.class})
    Value<Type> globalWorkSize();

    /** The size of a workgroup along each dimension. */
    @Operand
    @AnyOf({SpirvInteger.class, ArrayType.class})
    Value<Type> localWorkSize();

    /** The global id of the first invocation. */
    @Operand
    @AnyOf({SpirvInteger.class, ArrayType.class})
    Value<Type> globalWorkOffset();

    /** The number of dimensions, and arrays of three offsets, global sizes and local sizes. */
    @Result
    Value<StructType> result();

    /** An array of sizes holds two or three integers. */
    @Verify
    default void hasUpToThreeDimensions(Diagnostics out) {
      if (globalWorkSize().type() instanceof ArrayType sizes) {
        long count = sizes.partCount().orElse(0);
        out.require(
            (count == 2 || count == 3) && sizes.elementType() instanceof IntegerType,
            "needs arrays of 2 or 3 integers, but has '%s'",
            sizes);
      }
    }
  }

  /** Puts a command into a queue, to start after some events. */
  @TakesAddresses
  interface EnqueueOp extends DeviceQueueOp, Int32AnswerOp {
    /** The queue that takes the command. */
    @Operand
    Value<QueueType> queue();

    /** The number of events to wait for. */
    @Operand
    @Int32
    Value<Type> numEvents();

    /** The first of those events; null if there is none. */
    @Operand
    Value<PointerLikeType> waitEvents();

    /** Where an event for this command goes; null if none is wanted. */
    @Operand
    Value<PointerLikeType> retEvent();

    /** 0 if the command was enqueued, and otherwise a code that says why not. */
    @Override
    Value<Type> result();
  }

  /** Enqueues a command that does nothing but wait for events. */
  @Op(name = "EnqueueMarker", opcode = 291)
  @Example(
      """
      %r = spirv.EnqueueMarker %queue, %count, %events, %done : !spirv.queue, i32,
          !spirv.ptr<!spirv.device_event, Generic>, !spirv.ptr<!spirv.device_event, Generic> -> i32""")
  interface EnqueueMarkerOp extends EnqueueOp, ValueOp {}

  /** Names a function that can be enqueued, with the block of data that it has captured. */
  @Group("Enqueueing from a kernel")
  @BytecodeLayout({})
  @TakesAddresses
  @Format(
      """
      $invoke `(` $param `,` $param_size `,` $param_align `)` attr-dict
      `:` type(operands) `->` type($result)""")
  interface BlockOp extends Int32AnswerOp {
    /** The function, which takes a pointer to the block and gives nothing. */
    @Attr
    @SymbolUse(FuncOp.class)
    @ConstantId
    String invoke();

    /** The block, of which the function gets a copy. */
    @Operand
    Value<PointerLikeType> param();

    /** The size of the block in bytes. */
    @Operand
    @Int32
    Value<Type> paramSize();

    /** The alignment of the block in bytes. */
    @Operand
    @Int32
    Value<Type> paramAlign();

    /** The function takes only pointers, at least one, and has no result. */
    @Verify
    default void invokesABlock(Diagnostics out, Symbols symbols) {
      if (symbols.resolve(this, SymbolRefAttribute.of(invoke())).orElse(null)
          instanceof FuncOp function) {
        FunctionType type = function.functionType();
        out.require(
            type.results().isEmpty()
                && !type.inputs().isEmpty()
                && type.inputs().stream().allMatch(PointerLikeType.class::isInstance),
            "needs @%s to take pointers and give nothing, but it is '%s'",
            invoke(),
            type);
      }
    }
  }

  /** Names such a function together with its invocations. */
  @Order("nd_range")
  @Format(
      """
      $nd_range `,` $invoke `(` $param `,` $param_size `,` $param_align `)` attr-dict
      `:` type(operands) `->` type($result)""")
  interface RangeOp extends BlockOp, DeviceQueueOp {
    /** The invocations, as {@code spirv.BuildNDRange} gives them, or a pointer to that. */
    @Operand
    @AnyOf({StructType.class, PointerType.class})
    Value<Type> ndRange();
  }

  /** Enqueues a function as a kernel. */
  @Op(name = "EnqueueKernel", opcode = 292)
  @Order({"queue", "flags", "nd_range", "num_events", "wait_events", "ret_event"})
  @Format(
      """
        $queue `,` $flags `,` $nd_range `,` $num_events `,` $wait_events `,` $ret_event `,`
        $invoke `(` $param `,` $param_size `,` $param_align `)` (`local` $local_sizes^)?
        attr-dict `:` type(operands) `->` type($result)""")
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>, %scratch: !spirv.ptr<i8, Workgroup>) "None" {
        spirv.Return
      }
      spirv.func @parent(%queue: !spirv.queue, %flags: i32, %count: i32,
          %range: !spirv.struct<(i32, !spirv.array<3 x i64>,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
          %events: !spirv.ptr<!spirv.device_event, Generic>,
          %block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32, %bytes: i32) "None" {
        %r = spirv.EnqueueKernel %queue, %flags, %range, %count, %events, %events,
          @child(%block, %size, %alignment) local %bytes
          : !spirv.queue, i32, !spirv.struct<(i32, !spirv.array<3 x i64>,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>)>, i32,
          !spirv.ptr<!spirv.device_event, Generic>, !spirv.ptr<!spirv.device_event, Generic>,
          !spirv.ptr<i8, Generic>, i32, i32, i32 -> i32
        spirv.Return
      }""")
  interface EnqueueKernelOp extends EnqueueOp, RangeOp {
    /** What the kernel waits for besides the events, as a {@link KernelEnqueueFlags}. */
    @Operand
    @Int32
    Value<Type> flags();

    /** The size in bytes of the local memory behind each further parameter of the function. */
    @Operand
    @AnyOf({SpirvInteger.class, PointerType.class})
    List<Value<Type>> localSizes();

    /** 0 if the command was enqueued, and otherwise a code that says why not. */
    @Override
    Value<Type> result();
  }

  /** Gives the number of subgroups in each workgroup that enqueueing a function would start. */
  @Op(name = "GetKernelNDrangeSubGroupCount", opcode = 293)
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>) "None" {
        spirv.Return
      }
      spirv.func @parent(%range: !spirv.struct<(i32, !spirv.array<3 x i64>,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
          %block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32) "None" {
        %r = spirv.GetKernelNDrangeSubGroupCount %range, @child(%block, %size, %alignment)
          : !spirv.struct<(i32, !spirv.array<3 x i64>,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
          !spirv.ptr<i8, Generic>, i32, i32 -> i32
        spirv.Return
      }""")
  interface GetKernelNDrangeSubGroupCountOp extends RangeOp {
    /** The number of subgroups. */
    @Override
    Value<Type> result();
  }

  /** Gives the size of the largest subgroup that enqueueing a function would start. */
  @Op(name = "GetKernelNDrangeMaxSubGroupSize", opcode = 294)
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>) "None" {
        spirv.Return
      }
      spirv.func @parent(%range: !spirv.struct<(i32, !spirv.array<3 x i64>,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
          %block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32) "None" {
        %r = spirv.GetKernelNDrangeMaxSubGroupSize %range, @child(%block, %size, %alignment)
          : !spirv.struct<(i32, !spirv.array<3 x i64>,
          !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
          !spirv.ptr<i8, Generic>, i32, i32 -> i32
        spirv.Return
      }""")
  interface GetKernelNDrangeMaxSubGroupSizeOp extends RangeOp {
    /** The number of invocations in that subgroup. */
    @Override
    Value<Type> result();
  }

  /** Gives the size of the largest workgroup in which the device can run a function. */
  @Op(name = "GetKernelWorkGroupSize", opcode = 295)
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>) "None" {
        spirv.Return
      }
      spirv.func @parent(%block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32) "None" {
        %r = spirv.GetKernelWorkGroupSize @child(%block, %size, %alignment)
          : !spirv.ptr<i8, Generic>, i32, i32 -> i32
        spirv.Return
      }""")
  interface GetKernelWorkGroupSizeOp extends BlockOp, DeviceQueueOp {
    /** The number of invocations in that workgroup. */
    @Override
    Value<Type> result();
  }

  /** Gives the number of which a function's workgroup size is best a multiple. */
  @Op(name = "GetKernelPreferredWorkGroupSizeMultiple", opcode = 296)
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>) "None" {
        spirv.Return
      }
      spirv.func @parent(%block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32) "None" {
        %r = spirv.GetKernelPreferredWorkGroupSizeMultiple @child(%block, %size, %alignment)
          : !spirv.ptr<i8, Generic>, i32, i32 -> i32
        spirv.Return
      }""")
  interface GetKernelPreferredWorkGroupSizeMultipleOp extends BlockOp, DeviceQueueOp {
    /** That number, which is only a hint. */
    @Override
    Value<Type> result();
  }

  /** Gives the workgroup size at which a function has some number of subgroups. */
  @Op(name = "GetKernelLocalSizeForSubgroupCount", opcode = 325)
  @Requires(capabilities = Capability.SUBGROUP_DISPATCH, since = Version.V1_1)
  @Order("subgroup_count")
  @Format(
      """
        $subgroup_count `,` $invoke `(` $param `,` $param_size `,` $param_align `)` attr-dict
        `:` type(operands) `->` type($result)""")
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>) "None" {
        spirv.Return
      }
      spirv.func @parent(%count: i32,
          %block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32) "None" {
        %r = spirv.GetKernelLocalSizeForSubgroupCount %count, @child(%block, %size, %alignment)
          : i32, !spirv.ptr<i8, Generic>, i32, i32 -> i32
        spirv.Return
      }""")
  interface GetKernelLocalSizeForSubgroupCountOp extends BlockOp {
    /** The number of subgroups that each workgroup is to have. */
    @Operand
    @Int32
    Value<Type> subgroupCount();

    /** The size of a workgroup of one dimension. */
    @Override
    Value<Type> result();
  }

  /** Gives the most subgroups that a workgroup of a function can have on the device. */
  @Op(name = "GetKernelMaxNumSubgroups", opcode = 326)
  @Requires(capabilities = Capability.SUBGROUP_DISPATCH, since = Version.V1_1)
  @Example(
      """
      spirv.func @child(%block: !spirv.ptr<i8, Generic>) "None" {
        spirv.Return
      }
      spirv.func @parent(%block: !spirv.ptr<i8, Generic>, %size: i32, %alignment: i32) "None" {
        %r = spirv.GetKernelMaxNumSubgroups @child(%block, %size, %alignment)
          : !spirv.ptr<i8, Generic>, i32, i32 -> i32
        spirv.Return
      }""")
  interface GetKernelMaxNumSubgroupsOp extends BlockOp {
    /** The number of subgroups. */
    @Override
    Value<Type> result();
  }
}
