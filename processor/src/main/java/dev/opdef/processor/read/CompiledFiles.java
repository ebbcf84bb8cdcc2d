package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.internal.ClassFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;

/** Reads the files of other compilations, and those of an earlier build of this one. */
public final class CompiledFiles {
  private final ProcessingEnvironment environment;

  public CompiledFiles(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Returns whether the compiler is javac. Build tools wrap its environment, but not this part. */
  public boolean isJavac() {
    return environment.getElementUtils().getClass().getName().startsWith("com.sun.tools.javac.");
  }

  /** Returns the modules that are no part of the JDK, sorted. */
  public List<String> libraryModules() {
    return environment.getElementUtils().getAllModuleElements().stream()
        .map(module -> module.getQualifiedName().toString())
        .filter(name -> !name.isEmpty() && !name.startsWith("java.") && !name.startsWith("jdk."))
        .sorted()
        .toList();
  }

  /** Returns the first class file of that name on the class path, or else on the module path. */
  public Optional<ClassFile> classFile(ClassName name) {
    String path = path(name, ".class");
    Optional<byte[]> found = read(StandardLocation.CLASS_PATH, "", path);
    for (String module : libraryModules()) {
      found = found.or(() -> read(StandardLocation.MODULE_PATH, module + "/", path));
    }
    return found.flatMap(CompiledFiles::parse);
  }

  private static Optional<ClassFile> parse(byte[] bytes) {
    try {
      return Optional.of(new ClassFile(bytes));
    } catch (IOException damaged) {
      // The compiler reads the same file, and says what is wrong with it.
      return Optional.empty();
    }
  }

  /** Returns whether an earlier build has left a class's file among the output. */
  public boolean isInOutput(JavaFileManager.Location output, ClassName name, String extension) {
    return read(output, "", path(name, extension)).isPresent();
  }

  private static String path(ClassName name, String extension) {
    return name.reflectionName().replace('.', '/') + extension;
  }

  /**
   * Returns a file's bytes, if it is there.
   *
   * @param module a module's name and a slash, or ""
   */
  public Optional<byte[]> read(JavaFileManager.Location location, String module, String path) {
    try (InputStream in =
        environment.getFiler().getResource(location, module, path).openInputStream()) {
      return Optional.of(in.readAllBytes());
    } catch (IOException | RuntimeException absent) {
      // Compilers differ in what they throw for a file, or a whole path, that is not there.
      return Optional.empty();
    }
  }
}
