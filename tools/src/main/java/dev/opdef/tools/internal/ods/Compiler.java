package dev.opdef.tools.internal.ods;

import dev.opdef.tools.DeclarationCompiler;
import dev.opdef.tools.OdsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Asks the Java compiler and opdef's processor what they have against some declarations. */
final class Compiler implements AutoCloseable {

  private static final String UNRESOLVED = "compiler.err.cant.resolve";
  private static final Pattern TAG = Pattern.compile("\\[(Opdef\\w+)] (.*)");

  /**
   * One diagnostic.
   *
   * @param file the source's path below its root, which may be that of a generated one
   * @param tag the processor's tag, or else the compiler's code
   */
  record Complaint(Optional<Path> file, long line, boolean isError, String tag, String message) {}

  private final DeclarationCompiler javac;
  private final Path folder;
  private final Path sources;
  private final Map<Path, String> written = new HashMap<>();

  /** Prepares to compile against the classes of this program, and some more. */
  Compiler(List<Path> libraries) throws IOException {
    folder = Files.createTempDirectory("opdef").toRealPath();
    sources = folder.resolve("sources");
    Optional<DeclarationCompiler> found = DeclarationCompiler.of(libraries, List.of(sources));
    if (found.isEmpty()) {
      Files.delete(folder);
      throw new OdsException("checking declarations needs a JDK; set JAVA_HOME to one");
    }
    javac = found.get();
  }

  /** Takes the files that there are now, and returns those that are new or have changed. */
  Set<Path> update(Map<Path, String> files) throws IOException {
    for (Path gone : written.keySet().stream().filter(path -> !files.containsKey(path)).toList()) {
      Files.delete(sources.resolve(gone));
      written.remove(gone);
    }
    Set<Path> changed = new TreeSet<>();
    for (Map.Entry<Path, String> file : files.entrySet()) {
      if (!file.getValue().equals(written.put(file.getKey(), file.getValue()))) {
        Path target = sources.resolve(file.getKey());
        Files.createDirectories(target.resolveSibling(""));
        Files.writeString(target, file.getValue());
        changed.add(file.getKey());
      }
    }
    return changed;
  }

  /** Runs the processor's checks on some files, which is far quicker than compiling them. */
  List<Complaint> check(Set<Path> files) throws IOException {
    // What is generated cannot be found yet.
    return run(files, "-proc:only", "-Aopdef.checkOnly").stream()
        .filter(complaint -> !complaint.tag().startsWith(UNRESOLVED))
        .toList();
  }

  /** Compiles all files, and what is generated for them. */
  List<Complaint> compile() throws IOException {
    return run(new TreeSet<>(written.keySet()), "-g:none");
  }

  private List<Complaint> run(Set<Path> files, String... mode) throws IOException {
    Path output = Files.createTempDirectory(folder, "output");
    List<String> options = new ArrayList<>(List.of(mode));
    String all = Integer.toString(Integer.MAX_VALUE);
    options.addAll(
        List.of("-implicit:none", "-Xprefer:source", "-Xmaxerrs", all, "-Xmaxwarns", all));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    javac.compile(
        files.stream().map(sources::resolve).toList(), options, output, output, diagnostics);
    return diagnostics.getDiagnostics().stream()
        .map(diagnostic -> complaint(diagnostic, output))
        .filter(each -> each.isError() || each.tag().startsWith("Opdef"))
        .toList();
  }

  private Complaint complaint(Diagnostic<? extends JavaFileObject> diagnostic, Path output) {
    Optional<Path> file =
        Optional.ofNullable(diagnostic.getSource())
            .map(JavaFileObject::toUri)
            .filter(uri -> "file".equals(uri.getScheme()))
            .map(Path::of)
            .map(path -> (path.startsWith(output) ? output : sources).relativize(path));
    String message =
        diagnostic
            .getMessage(Locale.ROOT)
            .lines()
            .findFirst()
            .orElse("")
            .replaceFirst("\\. .*", "");
    Matcher tagged = TAG.matcher(message);
    boolean isError = diagnostic.getKind() == Diagnostic.Kind.ERROR;
    return tagged.matches()
        ? new Complaint(file, diagnostic.getLineNumber(), isError, tagged.group(1), tagged.group(2))
        : new Complaint(
            file,
            diagnostic.getLineNumber(),
            isError,
            String.valueOf(diagnostic.getCode()),
            message);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
