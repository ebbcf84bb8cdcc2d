package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Assembler.ONE;
import static dev.opdef.spirv.Assembler.TWO;
import static dev.opdef.spirv.Assembler.UINT;

import dev.opdef.spirv.enums.CoreOpcode;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Each fault in a binary is reported with its word offset. */
final class MalformedBinaryTest {
  private static String refusal(Assembler binary) {
    return Modules.refusal(binary.bytes());
  }

  @Test
  void header() {
    assertThat(refusal(Assembler.shader().set(0, 7)))
        .startsWith("a.spv: word 0: error: wrong magic number");
    assertThat(refusal(Assembler.shader().set(1, 0x20000)))
        .startsWith("a.spv: word 1: error: version");
    assertThat(refusal(Assembler.shader().set(3, -1)))
        .startsWith("a.spv: word 3: error: the header claims 4294967295 ids");
  }

  @Test
  void cutShortAnywhereInAFunction() {
    Assembler binary = Assembler.shader();
    int start = 4 * binary.offset();
    byte[] whole = binary.function(10).op(CoreOpcode.I_ADD, UINT, 11, ONE, TWO).end().bytes();
    for (int length = start + 1; length < whole.length; length++) {
      assertThat(Modules.refusal(Arrays.copyOf(whole, length)))
          .containsMatch("word \\d+.*cut short");
    }
    assertThat(Modules.refusal(new byte[0])).contains("cut short in its header");
  }

  @Test
  void operands() {
    assertThat(inFunction(UINT, 11, ONE, 10_000)).contains("id 10000 is out of bounds");
    assertThat(inFunction(UINT, 11, ONE, 99)).contains("id 99 is not defined");
    assertThat(inFunction(UINT, 11, ONE, UINT)).contains("id 3 must be a value");
    assertThat(inFunction(ONE, 11, ONE, ONE)).contains("id 5 is not a type");
    assertThat(inFunction(UINT, TWO, ONE, ONE)).contains("id 6 is defined twice");
    assertThat(inFunction(UINT, 11, ONE)).contains("word count of 4 is too small");
    assertThat(inFunction(UINT, 11, ONE, ONE, ONE)).contains("word count of 6 is 1 too many");
  }

  private static String inFunction(Object... operands) {
    Assembler binary = Assembler.shader().function(10);
    int offset = binary.offset();
    String message = refusal(binary.op(CoreOpcode.I_ADD, operands).end());
    assertThat(message).startsWith("a.spv: word " + offset + " (OpIAdd): error: ");
    return message;
  }

  @Test
  void wordCountOfZero() {
    assertThat(refusal(Assembler.shader().set(5, CoreOpcode.CAPABILITY.number())))
        .isEqualTo("a.spv: word 5 (OpCapability): error: the word count is 0");
  }

  @Test
  void unknownOpcode() {
    assertThat(refusal(Assembler.shader().function(10).op(60_000).end()))
        .containsMatch("word \\d+.*opcode 60000");
  }

  @Test
  void decorationThatHasNoPlace() {
    assertThat(refusal(Assembler.shader().op(CoreOpcode.DECORATE, 10, 0).function(10).end()))
        .contains("(OpDecorate): error: id 10 is not something that can be decorated");
  }

  @Test
  void typeThatHoldsItself() {
    assertThat(refusal(Assembler.shader().op(CoreOpcode.TYPE_ARRAY, 10, 10, ONE).variable(20, 10)))
        .contains("in a circle");
    assertThat(refusal(Assembler.shader().op(CoreOpcode.TYPE_STRUCT, 10, 10).variable(20, 10)))
        .contains("holds itself");
  }

  @Test
  void typesThatDouble() {
    Assembler binary = Assembler.shader().op(CoreOpcode.TYPE_STRUCT, 100, UINT);
    for (int i = 100; i < 160; i++) {
      binary.op(CoreOpcode.TYPE_STRUCT, i + 1, i, i);
    }
    assertThat(refusal(binary.variable(20, 160))).contains("is made of over");
  }

  @Test
  void constantsThatDouble() {
    Assembler binary = Assembler.shader().op(CoreOpcode.TYPE_ARRAY, 100, UINT, TWO);
    binary.op(CoreOpcode.CONSTANT_COMPOSITE, 100, 200, ONE, TWO);
    for (int i = 0; i < 60; i++) {
      binary.op(CoreOpcode.TYPE_ARRAY, 101 + i, 100 + i, TWO);
      binary.op(CoreOpcode.CONSTANT_COMPOSITE, 101 + i, 201 + i, 200 + i, 200 + i);
    }
    binary.function(10).op(CoreOpcode.COMPOSITE_EXTRACT, 159, 11, 260, 0).end();
    assertThat(refusal(binary)).contains("expand to more numbers");
  }
}
