package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.UnitAttribute;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random edits of valid input give a result or a located error, and nothing else. */
class DamagedInputTest {
  private static final int EDITS = Integer.getInteger("opdef.edits", 1000);
  private static final int SAMPLES = 6;
  private static final Seeds SEEDS = Seeds.all();

  private final Random random = new Random(Long.getLong("opdef.seed", 1));

  @Test
  void editedText() {
    TextEdits edits = new TextEdits(random);
    checkEach(
        () -> edits.edit(pick(SEEDS.texts()), pick(SEEDS.texts())), DamagedInputTest::checkText);
  }

  @Test
  void editedTypesAttributesAndOperands() {
    IrEdits edits = new IrEdits(random, SEEDS.texts());
    checkEach(() -> edits.edit(pick(SEEDS.texts())), DamagedInputTest::checkText);
  }

  @Test
  void editedBinaries() {
    BinaryEdits edits = new BinaryEdits(random);
    checkEach(
        () -> HexFormat.of().formatHex(edits.edit(pick(SEEDS.binaries()), pick(SEEDS.binaries()))),
        hex -> Laws.checkBinary(HexFormat.of().parseHex(hex)));
  }

  @Test
  void editedBytecode() throws IOException {
    List<byte[]> seeds = SEEDS.bytecodes(1);
    checkEach(
        () -> HexFormat.of().formatHex(withAByteChanged(pick(seeds))),
        hex -> Laws.checkBytecode(HexFormat.of().parseHex(hex)));
  }

  /** Most bytes are small numbers, whose lowest bit says that they end there. */
  private byte[] withAByteChanged(byte[] file) {
    byte[] edited = file.clone();
    int at = random.nextInt(file.length);
    edited[at] =
        (byte) (random.nextBoolean() ? random.nextInt() : file[at] + 2 * (random.nextInt(5) - 2));
    return edited;
  }

  @Tag("slow")
  @Test
  void anExtraAttributeOnEveryOp() {
    List<String> refused = new ArrayList<>();
    for (String seed : SEEDS.texts()) {
      Operation program = Laws.parse(seed);
      program.walk(op -> op.setAttribute("other.note", UnitAttribute.UNIT));
      if (!check(Laws.GENERIC.text(program), DamagedInputTest::checkText)) {
        refused.add(seed);
      }
    }
    assertThat(refused.size()).isLessThan(SEEDS.texts().size() / 50);
  }

  @Test
  void casesThatOnceFailed() throws IOException {
    String cases = Files.readString(Path.of("src/test/resources/robustness/cases.mlir"));
    assertThat(cases).contains("// -----\n");
    Pattern.compile("// -----\n")
        .splitAsStream(cases)
        .forEach(
            text -> check(text, each -> Laws.checkText(each.getBytes(StandardCharsets.UTF_8))));
  }

  private static boolean checkText(String text) {
    return Laws.checkTextWithSomePasses(text.getBytes(StandardCharsets.UTF_8));
  }

  private static void checkEach(Supplier<String> inputs, Predicate<String> laws) {
    long accepted =
        Stream.generate(inputs).limit(EDITS).filter(input -> check(input, laws)).count();
    // Edits that are all refused, or all harmless, would test little.
    assertThat(accepted).isAtLeast(EDITS / 20);
    assertThat(accepted).isAtMost(EDITS * 3 / 4);
  }

  private static boolean check(String input, Predicate<String> laws) {
    try {
      return laws.test(input);
    } catch (RuntimeException | AssertionError e) {
      throw new AssertionError(e + "\non this input:\n" + input, e);
    }
  }

  /** Favors the samples at the end, which are larger and have more to break. */
  private <T> T pick(List<T> seeds) {
    int from = random.nextInt(5) == 0 ? seeds.size() - SAMPLES : 0;
    return seeds.get(from + random.nextInt(seeds.size() - from));
  }
}
