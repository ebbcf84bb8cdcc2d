package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Modules.instructions;
import static dev.opdef.spirv.Modules.module;
import static dev.opdef.spirv.Modules.refusal;
import static dev.opdef.spirv.Modules.write;

import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Text that the reader would not print, and what the writer refuses. */
final class BinaryWriterTest {
  private static String function(String capabilities, String body) {
    return module(
        capabilities,
        "spirv.func @f(%c: i1, %x: i32, %y: i32) \"None\" {\n" + body + "\nspirv.Return\n}");
  }

  @Test
  void missingCapabilityIsAnErrorAtTheOp() {
    assertThat(refusal(function("", "%0 = spirv.Constant 1.0 : f64")))
        .contains(
            ":3:8: error: 'spirv.Constant' op needs the capability Float64 for the type 'f64'");
    assertThat(refusal(function("", "spirv.KHR.TerminateRay\n^next:")))
        .contains("needs the capability RayTracingKHR");
  }

  @Test
  void requiredCapabilitiesLeaveOutImpliedOnes() {
    String text =
        function("", "%0 = spirv.Undef : !spirv.matrix<2 x vector<2xf64>>\n%1 = spirv.Undef : i8");
    assertThat(SpirvBinary.requiredCapabilities(Modules.parse(text)))
        .containsExactly(Capability.SHADER, Capability.FLOAT64, Capability.INT8);
  }

  @Test
  void signlessAndUnsignedAreOneType() {
    byte[] binary =
        write(function("", "%0 = spirv.Constant 7 : ui32\n%1 = spirv.Constant 7 : i32"));
    assertThat(instructions(binary, CoreOpcode.TYPE_INT)).hasSize(1);
    assertThat(instructions(binary, CoreOpcode.CONSTANT)).hasSize(1);
  }

  @Test
  void onlySignedNarrowNumbersFillTheirWord() {
    byte[] binary =
        write(function("Int8", "%0 = spirv.Constant -102 : i8\n%1 = spirv.Constant -102 : si8"));
    assertThat(
            instructions(binary, CoreOpcode.CONSTANT).stream().map(words -> words.get(2)).toList())
        .containsExactly(154, -102)
        .inOrder();
  }

  @Test
  void tensorOfElementsBecomesNestedArrays() {
    String constant = "%0 = spirv.Constant dense<[1, 2]> : tensor<2xi32> : !spirv.array<2 x i32>\n";
    String use = "%1 = spirv.CompositeExtract %0[0 : i32] : !spirv.array<2 x i32>";
    assertThat(Modules.throughBinary(function("", constant + use)))
        .contains("[1 : i32, 2 : i32] : !spirv.array<2 x i32>");
  }

  @Test
  void twoEdgesWithDifferentValuesGetTwoBlocks() {
    byte[] binary =
        write(function("", "spirv.BranchConditional %c, ^m(%x : i32), ^m(%y : i32)\n^m(%z: i32):"));
    List<Integer> phi = instructions(binary, CoreOpcode.PHI).get(0);
    assertThat(phi).hasSize(6);
    assertThat(phi).containsNoDuplicates();
  }

  @Test
  void blocksFollowTheirDominators() {
    String body =
        """
        spirv.Branch ^first
        ^second:
        %b = spirv.IMul %a, %a : i32
        spirv.Return
        ^first:
        %a = spirv.IAdd %x, %y : i32
        spirv.Branch ^second
        ^dead:""";
    assertThat(Modules.throughBinary(function("", body))).containsMatch("(?s)IAdd.*IMul");
  }

  @Test
  void nothingIsDroppedInSilence() {
    assertThat(refusal(function("", "%0 = spirv.IAdd %x, %y {colour} : i32")))
        .contains("'colour', which names no decoration");
    assertThat(refusal(function("", "%0 = spirv.IAdd %x, %y {location} : i32")))
        .contains("decoration Location with unit");
    assertThat(refusal("spirv.module Logical GLSL450 {}")).contains("must have 'vce_triple'");
  }

  @Test
  void constantOfADecorationPrecedesItsTarget() {
    String type = "!spirv.ptr<!spirv.rtarray<f32, ArrayStrideIdEXT=64>, StorageBuffer>";
    List<Integer> decoration =
        instructions(
                Modules.writeLeast(module("", "spirv.GlobalVariable @v : " + type)),
                CoreOpcode.DECORATE_ID)
            .get(0);
    assertThat(decoration.get(2)).isLessThan(decoration.get(0));
  }

  @Test
  void physicalPointerToAStructIsAnnounced() {
    String type =
        "!spirv.ptr<!spirv.ptr<!spirv.struct<(f32 [0])>, PhysicalStorageBuffer>, Private>";
    byte[] binary = Modules.writeLeast(module("", "spirv.GlobalVariable @v : " + type));
    assertThat(instructions(binary, CoreOpcode.TYPE_FORWARD_POINTER)).hasSize(1);
  }

  @Test
  void mergeNeedsItsLabel() {
    assertThat(
            refusal(
                function(
                    "", "spirv.SelectionMerge \"end\"\nspirv.BranchConditional %c, ^m, ^m\n^m:")))
        .contains("names 'end', but no block");
  }

  @Test
  void symbolsMayNotNeedThemselves() {
    assertThat(
            refusal(
                module("", "spirv.GlobalVariable @v initializer(@v) : !spirv.ptr<i32, Private>")))
        .contains("whose own definition needs it");
  }

  @Test
  void splatTooLongForOneInstructionIsReplicated() {
    String constant = "%0 = spirv.Constant dense<1> : !spirv.arm.tensor<4000000000xi32>";
    assertThat(refusal(function("TensorsARM", constant).replace("[]", "[SPV_ARM_tensors]")))
        .contains("needs the capability ReplicatedCompositesEXT");
    assertThat(Modules.writeLeast(function("", constant)).length).isLessThan(1000);
  }
}
