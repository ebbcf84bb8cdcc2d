package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;

/** The programs that the shipped reference shows compile and run. */
class ReferenceProgramsTest {
  private static final Pattern PROGRAM =
      Pattern.compile("(?ms)^```java\n(import .*?class (\\w+).*?)^```");

  @TempDir Path folder;

  @Test
  @ResourceLock(Resources.SYSTEM_OUT)
  void eachProgramRuns() throws IOException, ReflectiveOperationException {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
    List<String> mainClasses = new ArrayList<>();
    for (MatchResult program : programs()) {
      String packageName = "program" + mainClasses.size();
      Path source =
          Files.createDirectory(folder.resolve(packageName)).resolve(program.group(2) + ".java");
      Files.writeString(source, "package " + packageName + "; " + program.group(1));
      arguments.add(source.toString());
      mainClasses.add(packageName + "." + program.group(2));
    }
    assertThat(mainClasses).isNotEmpty();

    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertWithMessage("%s", errors.toString(StandardCharsets.UTF_8)).that(status).isEqualTo(0);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (String name : mainClasses) {
        assertWithMessage("%s", name).that(outputOf(loader.loadClass(name))).isNotEmpty();
      }
    }
  }

  private static List<MatchResult> programs() throws IOException {
    List<MatchResult> programs = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("../generated-docs"))) {
      for (Path page : files.filter(Files::isRegularFile).sorted().toList()) {
        PROGRAM.matcher(Files.readString(page)).results().forEach(programs::add);
      }
    }
    return programs;
  }

  private static String outputOf(Class<?> program) throws ReflectiveOperationException {
    Method main = program.getMethod("main", String[].class);
    main.setAccessible(true);
    PrintStream usual = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
    try {
      main.invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(usual);
    }
    return output.toString(StandardCharsets.UTF_8);
  }
}
