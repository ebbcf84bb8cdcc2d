package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code bin/opdef} on a jar that prints the state and the options of its JVM. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class StartScriptTest {
  private static final List<String> VARIABLES =
      List.of("OPDEF_JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  @TempDir static Path home;

  @BeforeAll
  static void install() throws IOException {
    Path script = Files.createDirectory(home.resolve("bin")).resolve("opdef");
    Files.copy(Path.of("src/main/dist/bin/opdef"), script);
    String classes = home.resolve("classes").toString();
    Path jar = Files.createDirectory(home.resolve("lib")).resolve("opdef-cli.jar");
    runTool("javac", "-proc:none", "-d", classes, "src/test/resources/launcher/Main.java");
    runTool("jar", "--create", "--file", jar.toString(), "-C", classes, ".");
  }

  static Stream<Named<UnaryOperator<byte[]>>> damages() {
    return Stream.of(
        Named.of("emptied", bytes -> new byte[0]),
        Named.of("cut short", bytes -> Arrays.copyOf(bytes, bytes.length / 2)),
        Named.of("zeroed", bytes -> new byte[bytes.length]),
        Named.of("one bit flipped", StartScriptTest::withOneBitFlipped));
  }

  @ParameterizedTest
  @MethodSource("damages")
  void aDamagedArchiveIsMadeAnew(UnaryOperator<byte[]> damage) throws Exception {
    start(Map.of());
    Path archive = archive();
    FileTime written = Files.getLastModifiedTime(archive);
    byte[] damaged = damage.apply(Files.readAllBytes(archive));
    assertThat(archive.toFile().setWritable(true)).isTrue();
    Files.setLastModifiedTime(Files.write(archive, damaged), written);

    assertUsesTheArchive(start(Map.of()));
    assertThat(Arrays.equals(Files.readAllBytes(archive()), damaged)).isFalse();
  }

  @Test
  void aSoundArchiveIsKept() throws Exception {
    start(Map.of());
    FileTime written = Files.getLastModifiedTime(archive());

    assertUsesTheArchive(start(Map.of()));
    assertThat(Files.getLastModifiedTime(archive())).isEqualTo(written);
  }

  @Test
  void theFirstCallsCollectorDoesNotSpoilTheArchive() throws Exception {
    Folders.delete(Files.createDirectories(home.resolve("a cache")));
    start(Map.of("_JAVA_OPTIONS", "-XX:+UseSerialGC"));

    assertUsesTheArchive(start(Map.of()));
  }

  @Test
  void theCommandIsToldWhereTheCacheIs() throws Exception {
    assertThat(start(Map.of())).contains("-Dopdef.cache=" + home.resolve("a cache"));
  }

  @Test
  void aCacheThatCannotBeMadeIsDoneWithout() throws Exception {
    List<String> jvm = start(Map.of("OPDEF_CACHE", home.resolve("bin/opdef/cache").toString()));

    assertThat(String.join(" ", jvm)).doesNotContain("SharedArchiveFile");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseParallelGC"})
  void eachVariableMayChooseTheCollector(String collector) throws Exception {
    for (String variable : VARIABLES) {
      assertThat(chosen(Map.of(variable, collector), ".*Use.*GC")).containsExactly(collector);
    }
  }

  @Test
  void aFileOfOptionsMayChooseTheCollector() throws Exception {
    Path file = Files.writeString(home.resolve("options"), "-XX:+UseSerialGC");

    assertThat(chosen(Map.of("JDK_JAVA_OPTIONS", "\"@" + file + "\""), ".*Use.*GC"))
        .containsExactly("-XX:+UseSerialGC");
  }

  @Test
  void eachVariableMayChooseTheHeap() throws Exception {
    String heap = "-XX:MaxRAMPercentage=5";
    for (String variable : VARIABLES) {
      assertThat(chosen(Map.of(variable, heap), ".*(RAM|NewSize).*")).containsExactly(heap);
    }
  }

  private static List<String> chosen(Map<String, String> environment, String pattern)
      throws Exception {
    return start(environment).stream().filter(option -> option.matches(pattern)).toList();
  }

  private static void assertUsesTheArchive(List<String> jvm) {
    assertThat(jvm.get(0)).contains("sharing");
    assertThat(jvm).contains("-XX:SharedArchiveFile=" + archive());
  }

  private static Path archive() {
    List<Path> files =
        Folders.files(home.resolve("a cache")).stream()
            .filter(file -> !file.toString().endsWith(".checked"))
            .toList();
    assertThat(files).hasSize(1);
    return files.get(0);
  }

  @Test
  void bytecodeCountsAsMoreThanTextOfItsSize() throws Exception {
    Path text = Files.write(home.resolve("input.mlir"), new byte[500_000]);
    Path bytecode = Files.copy(text, home.resolve("input.mlirbc"));

    assertThat(start(Map.of(), text.toString())).doesNotContain("-XX:+UseParallelGC");
    assertThat(start(Map.of(), bytecode.toString())).contains("-XX:+UseParallelGC");
  }

  /** Returns the lines that a call prints. With no file it gets a large heap. */
  private static List<String> start(Map<String, String> environment, String... files)
      throws Exception {
    ProcessBuilder script = new ProcessBuilder("sh", home.resolve("bin/opdef").toString(), "opt");
    script.command().addAll(List.of(files));
    script.environment().keySet().removeAll(VARIABLES);
    script.environment().put("JAVA_HOME", System.getProperty("java.home"));
    script.environment().put("OPDEF_CACHE", home.resolve("a cache").toString());
    script.environment().putAll(environment);
    Call call = Call.finish(script.start());
    assertWithMessage("%s", call).that(call.status()).isEqualTo(0);
    return call.out().lines().toList();
  }

  private static byte[] withOneBitFlipped(byte[] bytes) {
    bytes[bytes.length / 2] ^= 1;
    return bytes;
  }

  private static void runTool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isEqualTo(0);
  }
}
