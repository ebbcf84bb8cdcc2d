package dev.opdef.spirv.instruction;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Scope;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The text and the words of what MLIR cannot say, and of operands that depend on flags. */
final class InstructionTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "%0 = spirv.IMul %arg0, %arg1 : i32, si32 -> si32",
        "%0 = spirv.SNegate %arg0 : vector<2xi32> -> vector<2xsi32>",
        "%0 = spirv.BitwiseAnd %arg0, %arg1 : si32, si32 -> i32",
        "%0 = spirv.ShiftRightArithmetic %arg0, %arg1 : i32, i8 -> si32",
        "%0 = spirv.BitCount %arg0 : i64 -> si32",
        "%0 = spirv.SLessThan %arg0, %arg1 : si32, i32",
        "%0 = spirv.SUDot %arg0, %arg1 : vector<4xsi8>, vector<4xi8> -> si32",
        "%0 = spirv.AtomicIAdd <Device> <None> %arg0, %arg1 : !spirv.untyped_ptr<StorageBuffer> -> i32",
        "%0 = spirv.Load \"PhysicalStorageBuffer\" %arg0 [\"Aligned\", 4] : f32 in !spirv.ptr<f32, PhysicalStorageBuffer, stride=4>",
        "%0 = spirv.Load \"Workgroup\" %arg0 [\"MakePointerVisible|NonPrivatePointer\"] {visible_scope = #spirv.scope<Workgroup>} : f32",
        "spirv.Store \"Workgroup\" %arg0, %arg1 [\"Aligned|MakePointerAvailable\", 8] : f32 {available_scope = #spirv.scope<Device>}",
        "spirv.CopyMemory  \"Function\" %arg0,  \"Workgroup\" %arg1 [\"None\"],  [\"Aligned\", 4] : f32",
        "%0 = spirv.VectorShuffle [1 : i32, -1 : i32] %arg0, %arg0 : vector<2xf32>, vector<2xf32> -> vector<2xf32>",
      })
  void comesBackFromTheBinaryAsItWasWritten(String line) {
    assertThat(Lines.throughBinary(Lines.module(line)).toString()).contains(line + "\n");
  }

  @Test
  void specializationConstantsMayBeScopesAndSemantics() {
    SpirvModuleOp module =
        Lines.throughBinary(
            Lines.module(
                """
                spirv.SpecConstant @reach spec_id(0) = 2 : i32
                spirv.SpecConstant @order spec_id(1) = 264 : i32
                spirv.ControlBarrier <Workgroup>, @reach, @order
                """));
    List<Barriers.ControlBarrierOp> barriers = new ArrayList<>();
    module.walk(Barriers.ControlBarrierOp.class, barriers::add);

    assertThat(barriers.get(0).executionScope()).isEqualTo(Scope.WORKGROUP);
    assertThat(barriers.get(0).memoryScope()).isEqualTo(Scope.WORKGROUP);
    assertThat(barriers.get(0).memorySemantics())
        .containsExactly(MemorySemantics.ACQUIRE_RELEASE, MemorySemantics.WORKGROUP_MEMORY);
    assertThat(module.toString()).contains("spirv.ControlBarrier <Workgroup>, @reach, @order");
  }

  @Test
  void sourceAccessAloneGetsEmptyFlagsBeforeIt() {
    SpirvModuleOp module =
        Lines.module("spirv.CopyMemory \"Function\" %to, \"Private\" %from, [\"Volatile\"] : f32");
    assertThat(Lines.throughBinary(module).toString()).contains("[\"None\"],  [\"Volatile\"]");
  }
}
