package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.processor.OpdefProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The output depends neither on the compiler, nor on where a family comes from, nor on an earlier
 * build.
 */
class CompilersTest {
  private static final String FAMILY =
      """
      /** Base. */ @Dialect(name = "base") public interface Base {
        /** A family whose members are not in the order of the alphabet. */
        @AllTypesMatch({"zeta", "result"}) @Format("$zeta `,` $alpha (`by` $middle^)? attr-dict `:` type($zeta)")
        interface Family extends Operation {
          /** Comes first. */ @Operand Value<?> zeta();
          /** Comes second. */ @Attr @Min(1) Optional<Integer> middle();
          /** Comes third. */ @Operand @I32 Value<?> alpha();
          /** Comes last. */ @Result Value<?> result();
        }
        /** An op. */ @Op(name = "taken", opcode = 1) interface Taken extends Operation {}
      }""";
  private static final String HEIR =
      """
      public interface Heir {
        /** Scales a value. */ @Op(name = "scale") @Dialect(name = "heir") interface Scale extends base.Base.Family {}
      }""";

  /** Our jars name JSpecify's annotations, which a user's project does not have. */
  private static final String USERS_CLASS_PATH =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .filter(entry -> !entry.contains("jspecify"))
          .collect(Collectors.joining(File.pathSeparator));

  enum Tool {
    JAVAC,
    ECJ;

    JavaCompiler create() {
      return this == JAVAC ? ToolProvider.getSystemJavaCompiler() : new EclipseCompiler();
    }
  }

  /** One run of a compiler, with its sources and its output in one folder. */
  private record Build(Path folder, boolean succeeded, String log) {
    Path classes() {
      return folder.resolve("classes");
    }

    String jar() {
      String jar = folder.resolve("classes.jar").toString();
      int status =
          java.util.spi.ToolProvider.findFirst("jar")
              .orElseThrow()
              .run(System.out, System.err, "cf", jar, "-C", classes().toString(), ".");
      assertThat(status).isEqualTo(0);
      return jar;
    }

    Map<String, String> generated(String packageName) throws IOException {
      assertWithMessage(log).that(succeeded).isTrue();
      Path root = folder.resolve("generated").resolve(packageName);
      Map<String, String> texts = new TreeMap<>();
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          texts.put(file.getFileName().toString(), Files.readString(file));
        }
      }
      return texts;
    }
  }

  @TempDir Path root;

  private Build build(Tool tool, String name, Map<String, String> sources, Build... jars)
      throws IOException {
    Path folder = root.resolve(name);
    Path classes = Files.createDirectories(folder.resolve("classes"));
    Path generated = Files.createDirectories(folder.resolve("generated"));
    List<File> files = new ArrayList<>();
    for (Map.Entry<String, String> source : new TreeMap<>(sources).entrySet()) {
      Path file = folder.resolve(source.getKey().replace('.', '/') + ".java");
      Files.createDirectories(file.getParent());
      files.add(
          Files.writeString(
                  file, Sources.file(source.getKey(), source.getValue()).getCharContent(true))
              .toFile());
    }
    // As under Maven, the output of the last build is on the class path.
    String classPath =
        Stream.concat(
                Stream.of(classes.toString(), USERS_CLASS_PATH), Stream.of(jars).map(Build::jar))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> options =
        List.of(
            "-Aopdef.alone",
            "-source",
            "17",
            "-target",
            "17",
            "-d",
            classes.toString(),
            "-s",
            generated.toString(),
            "-classpath",
            classPath);
    JavaCompiler compiler = tool.create();
    StringWriter log = new StringWriter();
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              log, manager, null, options, null, manager.getJavaFileObjectsFromFiles(files));
      task.setProcessors(List.of(new OpdefProcessor()));
      boolean succeeded = task.call();
      return new Build(folder, succeeded, log.toString());
    }
  }

  @Test
  void javacAndEcjWriteTheSame() throws IOException {
    String dialect =
        "/** A dialect. */ @Dialect(name = \"demo\") public interface Demo {"
            + Sources.resource("features/declarations.txt")
            + "}";
    Map<String, String> byJavac =
        build(Tool.JAVAC, "javac", Map.of("demo.Demo", dialect)).generated("demo");
    assertThat(byJavac).containsKey("DemoOps.java");
    assertSame(build(Tool.ECJ, "ecj", Map.of("demo.Demo", dialect)).generated("demo"), byJavac);
  }

  @ParameterizedTest
  @EnumSource(Tool.class)
  void aCompiledFamilyGivesTheSameAsItsSource(Tool tool) throws IOException {
    Build together = build(Tool.JAVAC, "together", Map.of("base.Base", FAMILY, "heir.Heir", HEIR));
    Build jar = build(tool, "jar", Map.of("base.Base", FAMILY));
    Map<String, String> apart =
        build(tool, "apart", Map.of("heir.Heir", HEIR), jar).generated("heir");
    apart.replaceAll((name, text) -> Project.withoutFacts(text));
    assertSame(apart, together.generated("heir"));
  }

  @ParameterizedTest
  @EnumSource(Tool.class)
  void anotherJarsNameAndOpcodeAreTaken(Tool tool) throws IOException {
    Build jar = build(Tool.JAVAC, "jar", Map.of("base.Base", FAMILY));
    String clash =
        "/** Doc. */ @Dialect(name = \"base\") @Op(name = \"taken\", opcode = 1) public interface Clash extends Operation {}";
    Build build = build(tool, "clash", Map.of("clash.Clash", clash), jar);
    assertThat(build.succeeded()).isFalse();
    assertThat(build.log())
        .contains(
            "[OpdefDuplicateName] the op name base.taken is already taken by base.Base.Taken");
    assertThat(build.log())
        .contains("[OpdefDuplicateOpcode] opcode 1 of base is already taken by base.Base.Taken");
  }

  @Test
  void anEarlierBuildChangesNothing() throws IOException {
    Map<String, String> renamed =
        Map.of("base.Base", FAMILY.replace("interface Taken", "interface Renamed"));
    assertThat(build(Tool.JAVAC, "again", Map.of("base.Base", FAMILY)).succeeded()).isTrue();
    Map<String, String> second = build(Tool.JAVAC, "again", renamed).generated("base");
    assertThat(second)
        .containsAtLeastEntriesIn(build(Tool.JAVAC, "clean", renamed).generated("base"));
  }

  private static void assertSame(Map<String, String> found, Map<String, String> expected) {
    assertThat(found.keySet()).isEqualTo(expected.keySet());
    expected.forEach((name, text) -> assertWithMessage(name).that(found.get(name)).isEqualTo(text));
  }
}
