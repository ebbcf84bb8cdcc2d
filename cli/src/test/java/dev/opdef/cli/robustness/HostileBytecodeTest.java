package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bytecode that is cut, or announces what it cannot hold, is refused at its offset. */
class HostileBytecodeTest {
  private static final String STRINGS = "00 25 05 0F 11 6275696C74696E00 6D6F64756C6500";

  private static final String EMPTY_MODULE = "05 01 10 01 05 03 01 01";

  private static final String TOO_MUCH_SHARED = "all uses of shared data are limited";

  /**
   * Returns a file of version 0 with the op {@code builtin.module}, some attributes and no types.
   */
  private static byte[] file(List<String> attributes, String ir) {
    StringBuilder sizes =
        new StringBuilder(number(attributes.size()) + "01 01" + number(attributes.size()));
    attributes.forEach(entry -> sizes.append(number(2L * bytes(entry).length + 1)));
    return bytes(
        "4D4CEF52 01 00"
            + section(1, "03 01 01 03 03")
            + section(3, sizes.toString())
            + section(2, String.join("", attributes))
            + section(4, ir)
            + STRINGS);
  }

  private static String section(int id, String payload) {
    return "0" + id + number(bytes(payload).length) + payload;
  }

  /** Spells a number in its longest form. */
  private static String number(long value) {
    return "00" + HexFormat.of().toHexDigits(Long.reverseBytes(value));
  }

  private static byte[] bytes(String hex) {
    return HexFormat.of().parseHex(hex.replace(" ", ""));
  }

  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(StandardCharsets.US_ASCII));
  }

  private static String refusal(byte[] file) {
    String message =
        assertThrows(DiagnosticException.class, () -> Laws.parse(file))
            .diagnostics()
            .get(0)
            .headline();
    assertThat(message)
        .matches("(?s)input:0:0: error: at offset \\d+, in the (header|.* section): .*");
    return message;
  }

  /** Returns a module whose location is the last of some attributes. */
  private static byte[] locatedBy(List<String> attributes) {
    return file(attributes, "05 01 10" + number(attributes.size() - 1) + "05 03 01 01");
  }

  @Test
  void theFileThatTheOtherTestsDamageIsSound() {
    assertThat(Laws.parse(file(List.of("1F"), EMPTY_MODULE)).toString()).isEqualTo("module {\n}\n");
  }

  @Test
  void aFileThatIsCutAnywhere() throws IOException {
    byte[] whole =
        Bytecode.LATEST.bytes(
            Laws.parse(Files.readAllBytes(Path.of("src/test/resources/bytecode/sample.mlir"))));
    for (int length = Integer.BYTES; length < whole.length; length++) {
      refusal(Arrays.copyOf(whole, length));
    }
  }

  @Test
  void aNewerVersion() {
    assertThat(refusal(bytes("4D4CEF52 0F 4D4C49523939 00")))
        .contains("at offset 4, in the header: 'MLIR99' wrote this as version 7");
  }

  @ParameterizedTest
  @CsvSource({
    "'', ops",
    "05 01 10 01, regions",
    "05 01 10 01 05, blocks",
    "05 01 10 01 05 03, values",
    "05 01 02 01, results"
  })
  void aCountThatTheFileCannotHold(String before, String items) {
    assertThat(refusal(file(List.of("1F"), before + number(1L << 30))))
        .containsMatch("in the IR section: the 0 bytes that are left cannot hold \\d+ " + items);
  }

  @Test
  void countsThatTheFileCanHoldOnlyOneByOne() {
    String region = "01 10 01 05 03" + number(1000) + "05";
    assertThat(refusal(file(List.of("1F"), "05" + region.repeat(100) + "01".repeat(1000))))
        .contains("the section cannot hold 1000 more values");
  }

  @Test
  void regionsTooDeep() {
    assertThat(refusal(file(List.of("1F"), "05" + "01 10 01 05 03 01 05".repeat(5000))))
        .contains("nesting is limited to 256 levels");
  }

  @Test
  void anAttributeThatHoldsItself() {
    assertThat(refusal(locatedBy(List.of("15 01 01")))).contains("holds itself");
  }

  @Test
  void attributesTooDeep() {
    List<String> calls = new ArrayList<>(List.of("1F"));
    for (int i = 0; i < 5000; i++) {
      calls.add("15 01" + number(i));
    }
    assertThat(refusal(locatedBy(calls))).contains("nesting is limited to 256 levels");
  }

  @Test
  void aLongNameThatIsUsedOften() {
    Operation module = Laws.parse("\"a.b\"() : () -> ()\n".repeat(2000));
    String file = "x".repeat(100_000);
    module.walk(
        op -> op.setLocation(Location.file(file, ((FileLocation) op.location()).line(), 1)));

    assertThat(refusal(Bytecode.LATEST.bytes(module))).contains(TOO_MUCH_SHARED);
  }

  @Test
  void aLongDictionaryThatIsUsedOften() {
    Operation module = Laws.parse("module {}");
    DictionaryAttribute shared =
        DictionaryAttribute.of(
            IntStream.range(0, 2000)
                .boxed()
                .collect(Collectors.toMap(i -> "a.k" + i, i -> UnitAttribute.UNIT)));
    Block body = module.regions().get(0).entry();
    OperationState state = new OperationState(OpDefinition.unregistered("a.b"), Location.UNKNOWN);
    state.setAttributes(shared);
    Operation op = state.create();
    for (int i = 0; i < 10_000; i++) {
      body.append(op.copy());
    }

    assertThat(refusal(Bytecode.LATEST.bytes(module))).contains(TOO_MUCH_SHARED);
  }

  @Test
  void manySegmentsThatTakeNoBytes() {
    String layouts = hex("a.b" + " s:9999".repeat(1000) + "\0");
    String strings =
        "09" + number(layouts.length() / 2) + "11 05 05" + hex("a\0b\0builtin\0") + layouts;
    byte[] file =
        bytes(
            "4D4CEF52 0D"
                + hex("opdef\0")
                + section(0, strings)
                + section(1, "05 01 09 03 01 03 07")
                + section(3, "03 01 03 03 07")
                + section(2, "1F")
                + section(4, "05 01 40 01 01")
                + section(8, "03" + number(1000) + "03".repeat(1000)));

    assertThat(refusal(file)).contains(TOO_MUCH_SHARED);
  }

  @Test
  void manyBlocksOfAQuantizedTypeThatAreOneSplat() {
    String scales = "1.0";
    for (int rank = 0; rank < 4; rank++) {
      scales = "{" + String.join(", ", Collections.nCopies(4, scales)) + "}";
    }
    Operation module =
        Laws.parse("\"a.b\"() : () -> !quant.uniform<i8:f32:{0:1, 1:1, 2:1, 3:1}, " + scales + ">");
    String sound = HexFormat.of().formatHex(Bytecode.LATEST.bytes(module));

    // Each of the four sizes goes from 4 to 63.
    assertThat(refusal(bytes(sound.replace("0911111111", "09fdfdfdfd")))).contains(TOO_MUCH_SHARED);
  }

  @Test
  void attributesThatDoubleAtEachLevel() {
    List<String> calls = new ArrayList<>(List.of("1F"));
    for (int i = 0; i < 100; i++) {
      calls.add("15" + number(i) + number(i));
    }
    assertThat(refusal(locatedBy(calls))).contains("shared parts may grow");
  }
}
