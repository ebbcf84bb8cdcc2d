package dev.opdef.launcher;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.dsl.Op;
import dev.opdef.ir.Operation;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A few modules, with plain javac in the place of Maven. */
final class Checkout {
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

  private final Path root;
  private final Set<String> modules = new LinkedHashSet<>();
  private Path build;
  private final StringWriter log = new StringWriter();

  Checkout(Path root) {
    this.root = root;
    this.build = root;
  }

  void write(String module, String className, String declaration) throws IOException {
    modules.add(module);
    String packageName = className.substring(0, className.indexOf('.'));
    String imports = "";
    if (isDialect(module)) {
      imports = "import dev.opdef.dsl.*; import dev.opdef.ir.*; ";
      put(sourcesOf(module).resolve("module-info.java"), "module toy { requires dev.opdef.ir; }");
    }
    put(fileOf(module, className), "package " + packageName + "; " + imports + declaration);
  }

  void delete(String module, String className) throws IOException {
    Files.delete(fileOf(module, className));
  }

  void buildAll() throws IOException {
    build = fullBuild();
  }

  /** Returns the entries of the jars that the rebuild has written. */
  List<String> rebuild() throws IOException {
    Path next = copyOfJars();
    assertWithMessage("%s", log).that(run(next)).isTrue();
    build = next;
    List<String> written = new ArrayList<>();
    for (String module : modules) {
      try (ZipFile jar = new ZipFile(jarOf(next, module).toFile())) {
        jar.stream()
            .filter(entry -> !entry.isDirectory() && !entry.getLastModifiedTime().equals(LONG_AGO))
            .forEach(entry -> written.add(entry.getName()));
      }
    }
    return written;
  }

  /** Returns what a rebuild says when it fails. */
  String failure() throws IOException {
    assertThat(run(copyOfJars())).isFalse();
    return log.toString();
  }

  String reference(String page) throws IOException {
    return Files.readString(root.resolve("generated-docs").resolve(page));
  }

  void assertLikeAFullBuild() throws IOException {
    Path full = fullBuild();
    for (String module : modules) {
      assertThat(contentsOf(jarOf(build, module))).isEqualTo(contentsOf(jarOf(full, module)));
    }
  }

  private boolean run(Path next) throws IOException {
    log.getBuffer().setLength(0);
    return new Rebuild(root, build, next, new PrintWriter(log)).run(List.copyOf(modules));
  }

  private Path copyOfJars() throws IOException {
    Path next = Files.createTempDirectory(root, "build");
    copy(build.resolve("lib"), next.resolve("lib"));
    return next;
  }

  private Path fullBuild() throws IOException {
    Path full = Files.createTempDirectory(root, "build");
    Path lib = Files.createDirectory(full.resolve("lib"));
    if (modules.stream().anyMatch(Checkout::isDialect)) {
      addLibrary(Op.class, lib.resolve("annotations.jar"));
      addLibrary(Operation.class, lib.resolve("runtime.jar"));
    }
    for (String module : modules) {
      Path record = full.resolve("sources").resolve(module);
      copy(sourcesOf(module), record.resolve("written"));
      pack(compile(module, lib, Sources.generatedIn(record)), jarOf(full, module));
    }
    return full;
  }

  private Path compile(String module, Path lib, Path generated) throws IOException {
    Path classes = Files.createTempDirectory(root, "classes");
    List<String> arguments =
        new ArrayList<>(List.of("--release=17", "-g", "-XDstringConcat=inline"));
    arguments.addAll(List.of("-d", classes.toString()));
    String jars =
        Folders.filesIn(lib).stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    if (isDialect(module)) {
      arguments.addAll(List.of("-s", Files.createDirectories(generated).toString()));
      arguments.addAll(List.of("--module-path", jars, "-Aopdef.alone"));
      arguments.add("-Aopdef.sources=../" + module + "/src/main/java");
      arguments.addAll(List.of("-processorpath", System.getProperty("java.class.path")));
    } else {
      arguments.addAll(List.of("-proc:none", "-cp", jars));
    }
    List<Path> sources = Folders.filesIn(sourcesOf(module));
    if (!sources.isEmpty()) {
      sources.forEach(source -> arguments.add(source.toString()));
      PrintWriter out = new PrintWriter(log);
      int status =
          ToolProvider.findFirst("javac")
              .orElseThrow()
              .run(out, out, arguments.toArray(String[]::new));
      assertWithMessage("%s", log).that(status).isEqualTo(0);
    }
    return classes;
  }

  private static void addLibrary(Class<?> member, Path jar) throws IOException {
    Path home =
        Path.of(URI.create(member.getProtectionDomain().getCodeSource().getLocation().toString()));
    if (Files.isDirectory(home)) {
      pack(home, jar);
    } else {
      Files.copy(home, jar);
    }
  }

  private static void pack(Path folder, Path jar) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Path file : Folders.filesIn(folder)) {
        zip.putNextEntry(new ZipEntry(Folders.nameIn(folder, file)).setLastModifiedTime(LONG_AGO));
        Files.copy(file, zip);
      }
    }
  }

  private static Map<String, String> contentsOf(Path jar) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          contents.put(entry.getName(), HexFormat.of().toHexDigits(entry.getCrc()));
        }
      }
    }
    return contents;
  }

  private static void copy(Path from, Path to) throws IOException {
    for (Path file : Folders.filesIn(from)) {
      Path copy = to.resolve(from.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
  }

  private static void put(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static boolean isDialect(String module) {
    return module.startsWith("ops-");
  }

  private static Path jarOf(Path build, String module) {
    return build.resolve("lib/opdef-" + module + ".jar");
  }

  private Path sourcesOf(String module) {
    return root.resolve(module).resolve("src/main/java");
  }

  private Path fileOf(String module, String className) {
    return sourcesOf(module).resolve(className.replace('.', '/') + ".java");
  }
}
