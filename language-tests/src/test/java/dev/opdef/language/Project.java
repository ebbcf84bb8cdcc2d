package dev.opdef.language;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.ir.Context;
import dev.opdef.processor.OpdefProcessor;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A folder of sources that is compiled as from the command line, against other such folders. */
final class Project {
  enum Compiler {
    JAVAC,
    ECJ
  }

  record Outcome(boolean succeeded, String log) {}

  private final Path folder;
  private final Compiler compiler;
  private final List<String> sources = new ArrayList<>();
  private final List<String> options = new ArrayList<>();
  private final List<String> classPath = new ArrayList<>();
  private List<Class<?>> processors = List.of(OpdefProcessor.class);

  Project(Path folder, Compiler compiler) {
    this.folder = folder;
    this.compiler = compiler;
  }

  /** Adds a class, which may use all of opdef without imports. */
  Project with(String className, String text) throws IOException {
    return withFile(
        className.replace('.', '/') + ".java", Sources.file(className, text).getCharContent(true));
  }

  Project withFile(String path, CharSequence text) throws IOException {
    Path file = folder.resolve("sources").resolve(path);
    Files.createDirectories(file.getParent());
    sources.add(Files.writeString(file, text).toString());
    return this;
  }

  Project against(Path... libraries) {
    Stream.of(libraries).map(Path::toString).forEach(classPath::add);
    return this;
  }

  Project options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Project processors(Class<?>... inOrder) {
    processors = List.of(inOrder);
    return this;
  }

  Path classes() {
    return folder.resolve("classes");
  }

  /** Returns the text of a generated class. */
  String generated(String className) throws IOException {
    return Files.readString(folder.resolve("generated/" + className.replace('.', '/') + ".java"));
  }

  /** Returns generated code without what it knows of families in other compilations. */
  static String withoutFacts(String code) {
    return code.replaceAll("\\s*\\.inherits\\([^;]*?\"\\)", "");
  }

  /** Returns what a compiler is told, apart from its processors. */
  List<String> arguments() throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-source", "17", "-target", "17"));
    arguments.addAll(List.of("-d", Files.createDirectories(classes()).toString()));
    arguments.addAll(
        List.of("-s", Files.createDirectories(folder.resolve("generated")).toString()));
    arguments.add("-classpath");
    arguments.add(
        Stream.concat(
                classPath.stream(),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)))
            .filter(entry -> Files.exists(Path.of(entry)))
            .collect(Collectors.joining(File.pathSeparator)));
    arguments.add(compiler == Compiler.JAVAC ? "-Xlint:-options,-path" : "-nowarn");
    arguments.addAll(options);
    arguments.addAll(sources.stream().distinct().toList());
    return arguments;
  }

  Outcome compile() throws IOException {
    String names = processors.stream().map(Class::getName).collect(Collectors.joining(","));
    Stream<String> chosen =
        names.isEmpty() ? Stream.of("-proc:none") : Stream.of("-processor", names);
    String[] arguments = Stream.concat(chosen, arguments().stream()).toArray(String[]::new);
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    boolean succeeded =
        compiler == Compiler.JAVAC
            ? ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments) == 0
            : BatchCompiler.compile(arguments, out, out, null);
    return new Outcome(succeeded, log.toString());
  }

  /** Compiles, which must succeed without a word, and returns the folder of classes. */
  Path build() throws IOException {
    Outcome outcome = compile();
    assertWithMessage("the compiler's outcome").that(outcome).isEqualTo(new Outcome(true, ""));
    return classes();
  }

  /** Builds, and returns a jar of the classes. */
  Path jar(String name) throws IOException {
    Path jar = folder.resolve(name);
    String[] arguments = {"cf", jar.toString(), "-C", build().toString(), "."};
    int status = ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments);
    assertWithMessage("the status of jar").that(status).isEqualTo(0);
    return jar;
  }

  static URLClassLoader loader(Path... classPath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), Project.class.getClassLoader());
  }

  /** Loads each op whose name has a prefix, and returns the names. */
  static List<String> ops(String prefix, Path... classPath) throws IOException {
    try (URLClassLoader loader = loader(classPath)) {
      Context context = Context.withDialects(loader);
      return context.opNames().stream()
          .filter(name -> name.startsWith(prefix))
          .map(name -> context.op(name).orElseThrow().name())
          .toList();
    }
  }
}
