package dev.opdef.cli.compile;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.io.Folders;
import dev.opdef.tools.DeclarationCompiler;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of javac with opdef's processor. Its output lies in a temporary folder until closed. */
public final class Compilation implements AutoCloseable {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

  private final List<Path> sources;
  private final List<Path> libraries;
  private final List<String> options = new ArrayList<>(List.of("-g", "-parameters"));
  private final Path output = Folders.createTemporary();

  /** Prepares to compile against opdef's own libraries and the given jars and class folders. */
  public Compilation(List<Path> sources, List<Path> libraries) {
    this.sources = sources;
    this.libraries = libraries;
  }

  /** The source file at a path, or those below it. There is at least one. */
  public static List<Path> sourcesAt(Path path) {
    if (!Files.exists(path)) {
      throw CommandException.failure("cannot read '" + path + "': No such file or directory");
    }
    List<Path> sources =
        (Files.isDirectory(path) ? Folders.files(path).stream() : Stream.of(path))
            .filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
            .toList();
    if (sources.isEmpty() && !path.endsWith("module-info.java")) {
      throw CommandException.badCall("'" + path + "' is no .java file, nor a folder with any");
    }
    return sources;
  }

  /** Asks for the reference too, with links to the sources that hold once it is in this folder. */
  public void writeDocsFor(Path folder) {
    options.add("-Aopdef.docs=" + docs());
    Set<Path> roots = sources.stream().map(Compilation::sourceRoot).collect(Collectors.toSet());
    if (roots.size() == 1) {
      String prefix =
          folder.toAbsolutePath().normalize().relativize(roots.iterator().next()).toString();
      options.add(
          "-Aopdef.sources=" + (prefix.isEmpty() ? "." : prefix.replace(File.separatorChar, '/')));
    }
  }

  /** Compiles, reports to {@code err}, and returns whether there was no error. */
  public boolean run(PrintStream err) {
    DeclarationCompiler javac =
        DeclarationCompiler.of(libraries, List.of())
            .orElseThrow(
                () ->
                    CommandException.failure(
                        "compiling declarations needs a JDK; set JAVA_HOME to one"));
    JavacReporter reporter = new JavacReporter(err);
    try {
      return javac.compile(sources, options, classes(), java(), reporter) && !reporter.sawError();
    } catch (IOException e) {
      throw CommandException.cannot("compile", e);
    }
  }

  /** The folder of class files and service files. */
  public Path classes() {
    return output.resolve("classes");
  }

  /** The folder of generated sources. */
  public Path java() {
    return output.resolve("java");
  }

  /** The folder of the reference. */
  public Path docs() {
    return output.resolve("docs");
  }

  @Override
  public void close() {
    Folders.delete(output);
  }

  /** The folder in which a file's package starts, or its own folder if it is not laid out so. */
  private static Path sourceRoot(Path source) {
    Path folder = source.toAbsolutePath().resolve("..").normalize();
    try {
      Matcher declaration = PACKAGE.matcher(Files.readString(source, StandardCharsets.ISO_8859_1));
      Path packagePath = Path.of(declaration.find() ? declaration.group(1).replace('.', '/') : "");
      return folder.endsWith(packagePath)
          ? folder.resolve("../".repeat(packagePath.getNameCount())).normalize()
          : folder;
    } catch (IOException e) {
      throw CommandException.cannot("read '" + source + "'", e);
    }
  }
}
