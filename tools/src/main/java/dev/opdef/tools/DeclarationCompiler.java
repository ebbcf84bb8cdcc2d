package dev.opdef.tools;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Runs this JDK's compiler with opdef's processor and no other. That takes {@code opdef-processor}
 * on the class path.
 */
public final class DeclarationCompiler {
  private static final List<String> OPTIONS =
      List.of(
          "-processor",
          "dev.opdef.processor.OpdefProcessor",
          "-Aopdef.alone",
          "-Xlint:-processing");

  private final JavaCompiler javac;
  private final List<Path> classPath;
  private final List<Path> sourcePath;

  private DeclarationCompiler(JavaCompiler javac, List<Path> classPath, List<Path> sourcePath) {
    this.javac = javac;
    this.classPath = classPath;
    this.sourcePath = sourcePath;
  }

  /**
   * Returns a compiler, or nothing if this Java is no JDK.
   *
   * @param libraries jars and class folders, beside those of this program
   * @param sourcePath the roots below which the sources of other classes are looked for
   */
  public static Optional<DeclarationCompiler> of(List<Path> libraries, List<Path> sourcePath) {
    return Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
        .map(
            javac -> new DeclarationCompiler(javac, classPath(libraries), List.copyOf(sourcePath)));
  }

  /**
   * Returns all that sources are compiled against: this program's classes, and then the libraries.
   */
  public static List<Path> classPath(List<Path> libraries) {
    Stream<Path> own =
        Stream.of("jdk.module.path", "java.class.path")
            .map(property -> System.getProperty(property, ""))
            .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
            .filter(entry -> !entry.isEmpty())
            .map(Path::of);
    return Stream.concat(own, libraries.stream()).toList();
  }

  /**
   * Compiles sources in UTF-8, and returns whether javac has succeeded.
   *
   * @param options more options of javac
   * @param classes the folder for class files and service files
   * @param generated the folder for the sources that the processor writes
   * @throws IOException if one of the folders cannot be made
   */
  public boolean compile(
      Collection<Path> sources,
      List<String> options,
      Path classes,
      Path generated,
      DiagnosticListener<JavaFileObject> listener)
      throws IOException {
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(listener, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
      files.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
      files.setLocationFromPaths(
          StandardLocation.SOURCE_OUTPUT, List.of(Files.createDirectories(generated)));
      JavaCompiler.CompilationTask task =
          javac.getTask(
              Writer.nullWriter(),
              files,
              listener,
              Stream.concat(OPTIONS.stream(), options.stream()).toList(),
              null,
              files.getJavaFileObjectsFromPaths(sources));
      task.setLocale(Locale.ROOT);
      return task.call();
    }
  }
}
