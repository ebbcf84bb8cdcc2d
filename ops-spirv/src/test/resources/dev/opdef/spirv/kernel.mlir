spirv.module Physical64 OpenCL requires #spirv.vce<v1.1, [Addresses, Kernel, Linkage, Int64, Int8, GenericPointer, Pipes, Groups, DeviceEnqueue, PipeStorage, SubgroupDispatch, LiteralSampler, ImageBasic], []> {
  spirv.func @child(%arg0: !spirv.ptr<i8, Generic>) "None" {
    spirv.Return
  }
  spirv.func @f(%arg0: !spirv.pipe<ReadOnly>, %arg1: !spirv.ptr<i32, Generic>, %arg2: !spirv.ptr<i8, Generic>, %arg3: !spirv.ptr<!spirv.opaque<"context">, CrossWorkgroup>, %arg4: !spirv.ptr<i8, CrossWorkgroup>) "None" {
    %0 = spirv.ConstantPipeStorage size 4 alignment 4 capacity 16
    %1 = spirv.ConstantSampler <Repeat>, <Linear>, normalized true
    %2 = spirv.CopyObject %1 : !spirv.sampler
    %3 = spirv.CreatePipeFromPipeStorage %0 : !spirv.pipe<WriteOnly>
    %cst4_i32 = spirv.Constant 4 : i32
    %cst4_i32_0 = spirv.Constant 4 : i32
    %4 = spirv.ReadPipe %arg0, %arg1, %cst4_i32, %cst4_i32_0 : !spirv.pipe<ReadOnly>, !spirv.ptr<i32, Generic>, i32, i32 -> i32
    %cst4_i32_1 = spirv.Constant 4 : i32
    %cst4_i32_2 = spirv.Constant 4 : i32
    %5 = spirv.WritePipe %3, %arg1, %cst4_i32_1, %cst4_i32_2 : !spirv.pipe<WriteOnly>, !spirv.ptr<i32, Generic>, i32, i32 -> i32
    %cst2_i32 = spirv.Constant 2 : i32
    %cst4_i32_3 = spirv.Constant 4 : i32
    %cst4_i32_4 = spirv.Constant 4 : i32
    %6 = spirv.ReserveReadPipePackets %arg0, %cst2_i32, %cst4_i32_3, %cst4_i32_4 : !spirv.pipe<ReadOnly>, i32, i32, i32
    %cst2_i32_5 = spirv.Constant 2 : i32
    %cst4_i32_6 = spirv.Constant 4 : i32
    %cst4_i32_7 = spirv.Constant 4 : i32
    %7 = spirv.ReserveWritePipePackets %3, %cst2_i32_5, %cst4_i32_6, %cst4_i32_7 : !spirv.pipe<WriteOnly>, i32, i32, i32
    %8 = spirv.IsValidReserveId %6
    %cst0_i32 = spirv.Constant 0 : i32
    %cst4_i32_8 = spirv.Constant 4 : i32
    %cst4_i32_9 = spirv.Constant 4 : i32
    %9 = spirv.ReservedReadPipe %arg0, %6, %cst0_i32, %arg1, %cst4_i32_8, %cst4_i32_9 : !spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, !spirv.ptr<i32, Generic>, i32, i32 -> i32
    %cst0_i32_10 = spirv.Constant 0 : i32
    %cst4_i32_11 = spirv.Constant 4 : i32
    %cst4_i32_12 = spirv.Constant 4 : i32
    %10 = spirv.ReservedWritePipe %3, %7, %cst0_i32_10, %arg1, %cst4_i32_11, %cst4_i32_12 : !spirv.pipe<WriteOnly>, !spirv.reserve_id, i32, !spirv.ptr<i32, Generic>, i32, i32 -> i32
    %cst4_i32_13 = spirv.Constant 4 : i32
    %cst4_i32_14 = spirv.Constant 4 : i32
    spirv.CommitReadPipe %arg0, %6, %cst4_i32_13, %cst4_i32_14 : !spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32
    %cst4_i32_15 = spirv.Constant 4 : i32
    %cst4_i32_16 = spirv.Constant 4 : i32
    spirv.CommitWritePipe %3, %7, %cst4_i32_15, %cst4_i32_16 : !spirv.pipe<WriteOnly>, !spirv.reserve_id, i32, i32
    %cst3_i32 = spirv.Constant 3 : i32
    %cst4_i32_17 = spirv.Constant 4 : i32
    %cst4_i32_18 = spirv.Constant 4 : i32
    %11 = spirv.GroupReserveReadPipePackets <Workgroup> %arg0, %cst3_i32, %cst4_i32_17, %cst4_i32_18 : !spirv.pipe<ReadOnly>, i32, i32, i32
    %cst3_i32_19 = spirv.Constant 3 : i32
    %cst4_i32_20 = spirv.Constant 4 : i32
    %cst4_i32_21 = spirv.Constant 4 : i32
    %12 = spirv.GroupReserveWritePipePackets <Workgroup> %3, %cst3_i32_19, %cst4_i32_20, %cst4_i32_21 : !spirv.pipe<WriteOnly>, i32, i32, i32
    %cst4_i32_22 = spirv.Constant 4 : i32
    %cst4_i32_23 = spirv.Constant 4 : i32
    spirv.GroupCommitReadPipe <Workgroup> %arg0, %11, %cst4_i32_22, %cst4_i32_23 : !spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32
    %cst4_i32_24 = spirv.Constant 4 : i32
    %cst4_i32_25 = spirv.Constant 4 : i32
    spirv.GroupCommitWritePipe <Workgroup> %3, %12, %cst4_i32_24, %cst4_i32_25 : !spirv.pipe<WriteOnly>, !spirv.reserve_id, i32, i32
    %cst4_i32_26 = spirv.Constant 4 : i32
    %cst4_i32_27 = spirv.Constant 4 : i32
    %13 = spirv.GetNumPipePackets %arg0, %cst4_i32_26, %cst4_i32_27 : !spirv.pipe<ReadOnly>, i32, i32 -> i32
    %cst4_i32_28 = spirv.Constant 4 : i32
    %cst4_i32_29 = spirv.Constant 4 : i32
    %14 = spirv.GetMaxPipePackets %3, %cst4_i32_28, %cst4_i32_29 : !spirv.pipe<WriteOnly>, i32, i32 -> i32
    %15 = spirv.GetDefaultQueue : !spirv.queue
    %16 = spirv.CreateUserEvent : !spirv.device_event
    spirv.RetainEvent %16 : !spirv.device_event
    %17 = spirv.IsValidEvent %16 : !spirv.device_event
    %cst0_i32_30 = spirv.Constant 0 : i32
    spirv.SetUserEventStatus %16, %cst0_i32_30 : !spirv.device_event, i32
    %cst0_i32_31 = spirv.Constant 0 : i32
    spirv.CaptureEventProfilingInfo %16, %cst0_i32_31, %arg4 : !spirv.device_event, i32, !spirv.ptr<i8, CrossWorkgroup>
    spirv.ReleaseEvent %16 : !spirv.device_event
    %cst4_i64 = spirv.Constant 4 : i64
    %cst4_i64_32 = spirv.Constant 4 : i64
    %cst4_i64_33 = spirv.Constant 4 : i64
    %18 = spirv.BuildNDRange %cst4_i64, %cst4_i64_32, %cst4_i64_33 : i64 -> !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>
    %cst0_i32_34 = spirv.Constant 0 : i32
    %cst = spirv.Constant #spirv.zero<!spirv.ptr<!spirv.device_event, Generic>>
    %cst_35 = spirv.Constant #spirv.zero<!spirv.ptr<!spirv.device_event, Generic>>
    %19 = spirv.EnqueueMarker %15, %cst0_i32_34, %cst, %cst_35 : !spirv.queue, i32, !spirv.ptr<!spirv.device_event, Generic>, !spirv.ptr<!spirv.device_event, Generic> -> i32
    %cst2_i32_36 = spirv.Constant 2 : i32
    %cst0_i32_37 = spirv.Constant 0 : i32
    %cst_38 = spirv.Constant #spirv.zero<!spirv.ptr<!spirv.device_event, Generic>>
    %cst_39 = spirv.Constant #spirv.zero<!spirv.ptr<!spirv.device_event, Generic>>
    %cst4_i32_40 = spirv.Constant 4 : i32
    %cst3_i32_41 = spirv.Constant 3 : i32
    %20 = spirv.EnqueueKernel %15, %cst2_i32_36, %18, %cst0_i32_37, %cst_38, %cst_39, @child(%arg2, %cst4_i32_40, %cst3_i32_41) : !spirv.queue, i32, !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>, i32, !spirv.ptr<!spirv.device_event, Generic>, !spirv.ptr<!spirv.device_event, Generic>, !spirv.ptr<i8, Generic>, i32, i32 -> i32
    %cst4_i32_42 = spirv.Constant 4 : i32
    %cst2_i32_43 = spirv.Constant 2 : i32
    %21 = spirv.GetKernelNDrangeSubGroupCount %18, @child(%arg2, %cst4_i32_42, %cst2_i32_43) : !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>, !spirv.ptr<i8, Generic>, i32, i32 -> i32
    %cst4_i32_44 = spirv.Constant 4 : i32
    %cst2_i32_45 = spirv.Constant 2 : i32
    %22 = spirv.GetKernelNDrangeMaxSubGroupSize %18, @child(%arg2, %cst4_i32_44, %cst2_i32_45) : !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>, !spirv.ptr<i8, Generic>, i32, i32 -> i32
    %cst4_i32_46 = spirv.Constant 4 : i32
    %cst2_i32_47 = spirv.Constant 2 : i32
    %23 = spirv.GetKernelWorkGroupSize @child(%arg2, %cst4_i32_46, %cst2_i32_47) : !spirv.ptr<i8, Generic>, i32, i32 -> i32
    %cst4_i32_48 = spirv.Constant 4 : i32
    %cst2_i32_49 = spirv.Constant 2 : i32
    %24 = spirv.GetKernelPreferredWorkGroupSizeMultiple @child(%arg2, %cst4_i32_48, %cst2_i32_49) : !spirv.ptr<i8, Generic>, i32, i32 -> i32
    %cst3_i32_50 = spirv.Constant 3 : i32
    %cst4_i32_51 = spirv.Constant 4 : i32
    %cst2_i32_52 = spirv.Constant 2 : i32
    %25 = spirv.GetKernelLocalSizeForSubgroupCount %cst3_i32_50, @child(%arg2, %cst4_i32_51, %cst2_i32_52) : i32, !spirv.ptr<i8, Generic>, i32, i32 -> i32
    %cst4_i32_53 = spirv.Constant 4 : i32
    %cst2_i32_54 = spirv.Constant 2 : i32
    %26 = spirv.GetKernelMaxNumSubgroups @child(%arg2, %cst4_i32_53, %cst2_i32_54) : !spirv.ptr<i8, Generic>, i32, i32 -> i32
    spirv.Return
  }
}
