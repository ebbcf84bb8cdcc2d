package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.audio.AudioOps;
import com.example.audio.AudioTypes;
import com.example.audio.ClipType;
import com.example.audio.Curve;
import com.example.audio.FadeOp;
import com.example.trinary.Trinary;
import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DialectsTest {
  private final Context context = Context.withInstalledDialects();

  @Test
  void examplesHold() {
    ExampleChecker.requireValid("audio", "spirv.Trinary");
  }

  @Test
  void theBuilderInfersTypes() {
    Block block = new Block();
    Value<ClipType> clip = block.addArgument(AudioTypes.clip(44100, 2));

    FadeOp fade = new AudioOps(Builder.atEndOf(block)).fade(clip, 250);

    assertEquals(2, fade.faded().type().channels());
    assertEquals(Curve.LINEAR, fade.curve());
  }

  @Test
  void ratesMustAgree() {
    String text =
        """
        func.func @f(%a: !audio.clip<8000>) {
          %0 = audio.mix %a : (!audio.clip<8000>) -> !audio.clip<44100>
          return
        }""";

    DiagnosticException error = assertThrows(DiagnosticException.class, () -> context.parse(text));

    assertEquals(
        "'audio.mix' op failed to verify that all of {clips, mixed} have the same sample rate",
        error.diagnostics().get(0).message());
  }

  @Test
  void theInstructionSetSurvivesTheBinary() {
    String text =
        """
        spirv.module Logical GLSL450
            requires #spirv.vce<v1.0, [Shader, Linkage], [SPV_AMD_shader_trinary_minmax]> {
          spirv.func @median(%a: f32, %b: f32, %c: f32) -> f32 "None" {
            %0 = spirv.Trinary.FMid3 %a, %b, %c : f32
            spirv.ReturnValue %0 : f32
          }
        }""";
    SpirvModuleOp module = all(context.parse(text), SpirvModuleOp.class).get(0);

    byte[] binary = SpirvBinary.serialize(module);
    SpirvModuleOp read = SpirvBinary.deserialize(context, "median.spv", binary);

    assertEquals(2, all(read, Trinary.FMid3Op.class).get(0).z().index());
  }

  private static <O> List<O> all(Operation root, Class<O> kind) {
    List<O> found = new ArrayList<>();
    root.walk(kind, found::add);
    return found;
  }
}
