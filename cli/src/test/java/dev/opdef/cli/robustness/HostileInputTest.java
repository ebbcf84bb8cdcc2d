package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.spirv.enums.CoreOpcode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input at and past the limits, given to the command with a small heap. */
class HostileInputTest {
  private static final int MANY = 100_000;
  private static final int FOUR_BILLION = (int) 4_000_000_000L;
  private static final String TOO_DEEP = "nesting is limited to 256 levels";
  private static final String TOO_WIDE = "aliases may expand to at most";

  @TempDir Path folder;

  private final List<Path> inputs = new ArrayList<>();
  private final Map<Path, String> refusals = new LinkedHashMap<>();

  @Test
  void text() throws Exception {
    refuse(text("module {".repeat(MANY)), TOO_DEEP);
    refuse(text("\"a.b\"() ({".repeat(MANY)), TOO_DEEP);
    refuse(attribute(nested("[", "", "]")), TOO_DEEP);
    refuse(attribute("dense<" + nested("[", "1", "]") + "> : tensor<1xi8>"), TOO_DEEP);
    refuse(attribute(nested("!spirv.array<1 x ", "f32", ">")), TOO_DEEP);
    refuse(attribute("#other.value" + nested("<", "", ">")), TOO_DEEP);
    refuse(attribute("1".repeat(10 * MANY)), "a number is limited to 20000 characters");
    refuse(attribute("tensor<4294967296x4294967296x4xi8>"), "a shape is limited to");
    refuse(doubling("#", "[]", "[@, @]"), TOO_WIDE);
    refuse(doubling("!", "f32", "!spirv.struct<(@, @)>"), TOO_WIDE);
    refuse(doubling("#", "loc(unknown)", "loc(callsite(@ at @))"), TOO_WIDE);
    refuse(text("%a:4000000000 = \"a.b\"() : () -> ()"), "no operation defines");
    attribute("dense<1> : tensor<4000000000xi8>");
    attribute("sparse<[[0]], [1]> : tensor<4000000000xi8>");
    attribute("[1.0e999999999 : f128, 1.0e-999999999 : f80, -1 : i16777215]");
    check("opt", "--allow-unregistered-dialect");
  }

  @Test
  void binaries() throws Exception {
    refuse(binary(new Words(FOUR_BILLION)), "the header claims 4000000000 ids");

    Words deep = new Words(2 * MANY).op(CoreOpcode.TYPE_ARRAY, 100, Words.UINT, Words.ONE);
    IntStream.range(100, MANY).forEach(id -> deep.op(CoreOpcode.TYPE_ARRAY, id + 1, id, Words.ONE));
    refuse(binary(deep.op(CoreOpcode.UNDEF, MANY, 12).using(MANY, 12)), "types nest over 100 deep");

    Words ranked = withHugeArray().op(CoreOpcode.TYPE_TENSOR_ARM, 14, Words.UINT, 10);
    refuse(binary(ranked.op(CoreOpcode.UNDEF, 14, 12).using(14, 12)), "rank must be 1 to 1024");

    // This stays one element.
    binary(withHugeArray().op(CoreOpcode.CONSTANT_NULL, 11, 12).using(11, 12));
    Words replicated =
        withHugeArray().op(CoreOpcode.CONSTANT_COMPOSITE_REPLICATE_EXT, 11, 12, Words.ONE);
    refuse(binary(replicated.using(11, 12)), "a replicated constant is limited to");

    binary(nestedSelections(MANY / 2));
    check("translate", "--deserialize-spirv");
  }

  private static Words withHugeArray() {
    return new Words(100)
        .op(CoreOpcode.CONSTANT, Words.UINT, 10, FOUR_BILLION)
        .op(CoreOpcode.TYPE_ARRAY, 11, Words.UINT, 10);
  }

  private static Words nestedSelections(int depth) {
    Words words = new Words(2 * depth + 100).startFunction();
    for (int body = 100; body < 100 + depth; body++) {
      words.op(CoreOpcode.SELECTION_MERGE, body + depth, 0);
      words.op(CoreOpcode.BRANCH_CONDITIONAL, Words.TRUE, body, body + depth);
      words.op(CoreOpcode.LABEL, body);
    }
    for (int merge = 99 + 2 * depth; merge >= 100 + depth; merge--) {
      words.op(CoreOpcode.BRANCH, merge).op(CoreOpcode.LABEL, merge);
    }
    return words.endFunction();
  }

  private void check(String... command) throws Exception {
    Path results = folder.resolve("results");
    Object[] arguments =
        Stream.of(List.of(command), List.of("--output-dir", results), inputs)
            .flatMap(List::stream)
            .toArray();
    Jvm.Exit exit = new Jvm(folder, "-Xmx256m").run(arguments);

    List<String> errors = exit.errors().stream().filter(line -> line.contains(" error: ")).toList();
    refusals.forEach(
        (input, message) ->
            assertWithMessage("%s, in %s", input, errors)
                .that(
                    errors.stream()
                        .anyMatch(line -> line.startsWith(input + ":") && line.contains(message)))
                .isTrue());
    assertThat(errors).hasSize(refusals.size());
    assertThat(results.toFile().list()).hasLength(inputs.size() - refusals.size());
    assertThat(exit.status()).isEqualTo(1);
  }

  private void refuse(Path input, String message) {
    refusals.put(input, message);
  }

  private static String nested(String opener, String core, String closer) {
    return opener.repeat(MANY) + core + closer.repeat(MANY);
  }

  /** Writes 60 aliases, each of which has the one before it in place of every {@code @}. */
  private Path doubling(String sigil, String first, String next) throws IOException {
    StringBuilder text = new StringBuilder(sigil + "a0 = " + first + "\n");
    for (int i = 0; i < 60; i++) {
      text.append(sigil + "a" + (i + 1) + " = " + next.replace("@", sigil + "a" + i) + "\n");
    }
    return text(text.toString());
  }

  private Path attribute(String value) throws IOException {
    return text("module attributes {other.value = " + value + "} {}");
  }

  private Path text(String text) throws IOException {
    return Files.writeString(nextInput(), text);
  }

  private Path binary(Words words) throws IOException {
    return Files.write(nextInput(), words.bytes());
  }

  private Path nextInput() {
    Path input = folder.resolve("input" + inputs.size());
    inputs.add(input);
    return input;
  }

  /** A shader under construction. Ids from 10 on are free. */
  private static final class Words {
    static final int UINT = 2;
    static final int ONE = 4;
    static final int TRUE = 9;

    private final IntStream.Builder words = IntStream.builder();

    Words(int bound) {
      IntStream.of(0x07230203, 0x10600, 0, bound, 0).forEach(words);
      op(CoreOpcode.CAPABILITY, 1).op(CoreOpcode.MEMORY_MODEL, 0, 1);
      op(CoreOpcode.TYPE_VOID, 1).op(CoreOpcode.TYPE_FUNCTION, 3, 1);
      op(CoreOpcode.TYPE_INT, UINT, 32, 0).op(CoreOpcode.CONSTANT, UINT, ONE, 1);
      op(CoreOpcode.TYPE_BOOL, 8).op(CoreOpcode.CONSTANT_TRUE, 8, TRUE);
    }

    Words op(CoreOpcode opcode, int... operands) {
      words.add(((operands.length + 1) << 16) | opcode.number());
      IntStream.of(operands).forEach(words);
      return this;
    }

    Words startFunction() {
      return op(CoreOpcode.FUNCTION, 1, 5, 0, 3).op(CoreOpcode.LABEL, 6);
    }

    Words endFunction() {
      return op(CoreOpcode.RETURN).op(CoreOpcode.FUNCTION_END);
    }

    Words using(int type, int value) {
      return startFunction().op(CoreOpcode.COPY_OBJECT, type, 7, value).endFunction();
    }

    byte[] bytes() {
      return BinaryEdits.bytesOf(words.build().toArray());
    }
  }
}
