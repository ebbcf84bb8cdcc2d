package dev.opdef.spirv.instruction;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each row of the table is an op that breaks one rule, and a part of the error. */
final class InstructionRulesTest {
  @ParameterizedTest
  @CsvFileSource(
      resources = "broken-instructions.txt",
      delimiterString = "==>",
      quoteCharacter = '~',
      maxCharsPerColumn = 1000)
  void isRefused(String lines, String error) {
    String text =
        lines
            .replace("TEXTURE", "!spirv.sampled_image<IMAGE>")
            .replace(
                "IMAGE",
                "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>")
            .replace(';', '\n');
    assertThat(Lines.errorOf(text)).contains(error);
  }
}
