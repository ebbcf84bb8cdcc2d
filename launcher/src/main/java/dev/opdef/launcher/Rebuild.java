package dev.opdef.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Makes a new build from an earlier one. A build is a folder with the jars in {@code lib}, and in
 * {@code sources/MODULE} the texts that they were compiled from, generated ones too.
 *
 * <p>The processor runs on all of a dialect, since its builder and its reference need every op.
 * That is a small part of a full compilation; javac then gets only the sources that have changed,
 * and those that use what has changed in them.
 */
public final class Rebuild {
  private static final String DIALECT_PREFIX = "ops-";

  /** Marks a module whose reference has been written for sources that may never be built. */
  private static final String UNFINISHED = "unfinished";

  private final Path checkout;
  private final Path earlier;
  private final Path build;
  private final Javac javac;
  private final List<Jar> jars = new ArrayList<>();
  private final List<ApiChange> changes = new ArrayList<>();
  private final Set<String> changedModules = new HashSet<>();

  /** Prepares to update {@code build}, which starts with a copy of the earlier one's jars. */
  Rebuild(Path checkout, Path earlier, Path build, PrintWriter log) {
    this.checkout = checkout;
    this.earlier = earlier;
    this.build = build;
    this.javac = new Javac(build.resolve("lib"), log);
  }

  /** Takes the earlier build, the new one, and the modules with each after those that it needs. */
  public static void main(String[] arguments) throws IOException {
    PrintWriter log = new PrintWriter(System.err, true, Charset.defaultCharset());
    Rebuild rebuild = new Rebuild(Path.of(""), Path.of(arguments[0]), Path.of(arguments[1]), log);
    System.exit(rebuild.run(List.of(arguments).subList(2, arguments.length)) ? 0 : 1);
  }

  /** Returns whether all has compiled. Only then does the earlier build lose its sources. */
  boolean run(List<String> modules) throws IOException {
    for (String module : modules) {
      if (!update(module)) {
        return false;
      }
    }
    Files.createDirectories(build.resolve("sources"));
    for (String module : modules) {
      if (!Files.exists(sourcesIn(build, module))) {
        Files.move(sourcesIn(earlier, module), sourcesIn(build, module));
      }
    }
    return true;
  }

  private static Path sourcesIn(Path build, String module) {
    return build.resolve("sources").resolve(module);
  }

  private boolean update(String module) throws IOException {
    Jar jar = new Jar(build.resolve("lib").resolve("opdef-" + module + ".jar"));
    jars.add(jar);
    Sources before = Sources.recordedIn(sourcesIn(earlier, module));
    Sources now = Sources.writtenIn(checkout.resolve(module).resolve("src/main/java"));
    Path unfinished = sourcesIn(earlier, module).resolve(UNFINISHED);
    boolean edited = !now.writtenAlike(before) || Files.exists(unfinished);
    if (module.startsWith(DIALECT_PREFIX)) {
      ModuleDescriptor descriptor = jar.descriptor();
      if (!edited
          && descriptor.requires().stream()
              .noneMatch(each -> changedModules.contains(each.name()))) {
        return true;
      }
      changedModules.add(descriptor.name());
      Files.writeString(unfinished, "");
      Path generated = Sources.generatedIn(sourcesIn(build, module));
      Path resources = build.resolve("resources").resolve(module);
      if (!javac.generate(checkout, module, now.files(), jar, generated, resources)) {
        return false;
      }
      jar.replaceGeneratedResources(
          resources, checkout.resolve(module).resolve("src/main/resources"));
      now = now.withGenerated(generated);
    } else if (!edited && changes.isEmpty()) {
      return true;
    }
    now.recordIn(sourcesIn(build, module));
    return compile(jar, before, now);
  }

  private boolean compile(Jar jar, Sources before, Sources now) throws IOException {
    changes.addAll(jar.replaceClasses(before.missingFrom(now), Map.of()));
    Set<String> stale = new TreeSet<>(now.differingFrom(before));
    stale.addAll(affectedBy(changes, jar, now));
    while (!stale.isEmpty()) {
      Map<String, byte[]> classes = javac.compile(now.filesOf(stale)).orElse(null);
      if (classes == null) {
        return false;
      }
      List<ApiChange> news = jar.replaceClasses(stale, classes);
      changes.addAll(news);
      Set<String> next = affectedBy(news, jar, now);
      next.removeAll(stale);
      stale = next;
    }
    return true;
  }

  private Set<String> affectedBy(List<ApiChange> news, Jar jar, Sources sources)
      throws IOException {
    Set<String> affected = new TreeSet<>();
    if (news.isEmpty()) {
      return affected;
    }
    Hierarchy hierarchy = new Hierarchy();
    for (Jar each : jars) {
      each.classes().values().forEach(hierarchy::add);
    }
    for (ApiChange change : news) {
      Set<String> family = hierarchy.withSubtypes(change.type());
      for (CompiledClass user : jar.classes().values()) {
        if (change.affects(user, family)) {
          affected.add(user.source());
        }
      }
      // A constant leaves no trace in the annotation that uses it.
      change.constants().forEach(constant -> affected.addAll(sources.mentioning(constant)));
      if (change.isNew()) {
        affected.addAll(shadowedBy(change.type(), hierarchy, jar, sources));
      }
    }
    return affected;
  }

  /** Returns the sources in which the name of a new class may have meant another one until now. */
  private static Set<String> shadowedBy(String type, Hierarchy hierarchy, Jar jar, Sources sources)
      throws IOException {
    String home = CompiledClass.packageOf(type);
    int nesting = type.lastIndexOf('$');
    String simpleName = type.substring(Math.max(nesting + 1, home.length()));
    Predicate<String> seesIt =
        nesting < 0
            ? name -> CompiledClass.packageOf(name).equals(home)
            : hierarchy.withSubtypes(type.substring(0, nesting))::contains;
    return jar.classes().values().stream()
        .filter(user -> seesIt.test(user.name()))
        .map(CompiledClass::source)
        .filter(source -> sources.mentions(source, simpleName))
        .collect(Collectors.toSet());
  }
}
