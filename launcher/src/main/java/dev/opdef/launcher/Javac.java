package dev.opdef.launcher;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the two halves of what Maven's compilation does, with the options that the poms give. */
final class Javac {
  private static final String RELEASE = "--release=17";

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final Path lib;
  private final PrintWriter log;

  Javac(Path lib, PrintWriter log) {
    this.lib = lib;
    this.log = log;
  }

  /** Runs the processor on all of a module, whose own earlier jar it must not see. */
  boolean generate(
      Path checkout, String module, List<Path> sources, Jar own, Path generated, Path resources)
      throws IOException {
    try (StandardJavaFileManager files = fileManager()) {
      files.setLocationFromPaths(
          StandardLocation.MODULE_PATH,
          Folders.filesIn(lib).stream().filter(jar -> !jar.equals(own.file())).toList());
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      files.setLocationFromPaths(
          StandardLocation.SOURCE_OUTPUT, List.of(Files.createDirectories(generated)));
      files.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(resources)));
      List<String> options =
          List.of(
              RELEASE,
              "-proc:only",
              "-Aopdef.alone",
              FirstRound.OPTION,
              "-Aopdef.docs=" + checkout.resolve("generated-docs"),
              "-Aopdef.sources=../" + module + "/src/main/java");
      DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              log, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new FirstRound()));
      // The classes that were just written are still missing, so only the processor is believed.
      boolean processed = process(task);
      List<Diagnostic<? extends JavaFileObject>> shown =
          diagnostics.getDiagnostics().stream()
              .filter(each -> !processed || each.getCode().endsWith(".proc.messager"))
              .toList();
      shown.forEach(log::println);
      return processed && shown.stream().noneMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
    }
  }

  /** Returns whether the processor has had its round, which a mistake in the syntax prevents. */
  private static boolean process(JavaCompiler.CompilationTask task) {
    try {
      task.call();
      return false;
    } catch (RuntimeException e) {
      if (e.getCause() instanceof FirstRound.Over) {
        return true;
      }
      throw e;
    }
  }

  /** Returns the classes of some sources by their internal names, or nothing after an error. */
  Optional<Map<String, byte[]>> compile(List<Path> sources) throws IOException {
    try (StandardJavaFileManager files = fileManager()) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, Folders.filesIn(lib));
      Output output = new Output(files);
      List<String> options = List.of(RELEASE, "-proc:none", "-g", "-XDstringConcat=inline");
      boolean compiled =
          compiler
              .getTask(log, output, null, options, null, files.getJavaFileObjectsFromPaths(sources))
              .call();
      return compiled ? Optional.of(output.classes) : Optional.empty();
    }
  }

  private StandardJavaFileManager fileManager() {
    return compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
  }

  private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, byte[]> classes = new HashMap<>();

    Output(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className.replace('.', '/'), toByteArray());
            }
          };
        }
      };
    }
  }
}
