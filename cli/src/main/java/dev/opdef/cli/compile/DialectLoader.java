package dev.opdef.cli.compile;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.io.Folders;
import dev.opdef.ir.Context;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** Loads what {@code --dialect-path} names, and keeps it available until closed. */
public final class DialectLoader implements AutoCloseable {
  private final Streams streams;
  private final Optional<Path> cache;
  private @Nullable Path scratch;
  private @Nullable PathLoader loader;

  /** Makes a loader that keeps what it compiles in the folder {@code cache}, if there is one. */
  public DialectLoader(Streams streams, Optional<Path> cache) {
    this.streams = streams;
    this.cache = cache;
  }

  /** The dialects that a result of {@link #load} sees. */
  public static Context context(ClassLoader loader) {
    try {
      return Context.withDialects(loader);
    } catch (IllegalStateException clash) {
      throw failure(clash);
    }
  }

  /** The error for dialects that a context has refused. */
  public static CommandException failure(IllegalStateException clash) {
    return CommandException.failure("cannot load the dialects: " + clash.getMessage());
  }

  /** The jars and folders that a result of {@link #load} adds to opdef's own. */
  public static List<Path> pathsOf(ClassLoader loader) {
    return loader instanceof PathLoader added ? added.paths : List.of();
  }

  /**
   * Returns a loader that sees opdef and these jars, class folders and sources. All sources are
   * compiled together, so they may refer to each other and to the jars.
   */
  public ClassLoader load(List<Path> paths) {
    if (paths.isEmpty()) {
      return DialectLoader.class.getClassLoader();
    }
    List<Path> classPath = new ArrayList<>();
    List<Path> sources = new ArrayList<>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        // Also a folder of sources, for the service files that it may hold.
        classPath.add(path);
        if (Folders.files(path).stream().noneMatch(file -> file.toString().endsWith(".class"))) {
          sources.addAll(Compilation.sourcesAt(path));
        }
      } else if (path.toString().endsWith(".java")) {
        sources.addAll(Compilation.sourcesAt(path));
      } else {
        requireJar(path);
        classPath.add(path);
      }
    }
    if (!sources.isEmpty()) {
      classPath.add(compile(sources, classPath));
    }
    loader = new PathLoader(classPath);
    return loader;
  }

  /** Returns a jar of this call's own, so that nothing done to the cache can change it. */
  private Path compile(List<Path> sources, List<Path> libraries) {
    Compiled compiled =
        cache.isPresent()
            ? new CompileCache(cache.get(), sources, libraries).compile(streams.err())
            : Compiled.from(sources, libraries, streams.err());
    streams.err().print(compiled.warnings());
    scratch = Folders.createTemporary();
    Path jar = scratch.resolve("dialects.jar");
    compiled.writeJar(jar);
    return jar;
  }

  @Override
  public void close() throws IOException {
    if (loader != null) {
      loader.close();
    }
    if (scratch != null) {
      Folders.delete(scratch);
    }
  }

  /** A class loader would pass over a missing or damaged jar without a word. */
  private static void requireJar(Path path) {
    try {
      new JarFile(path.toFile()).close();
    } catch (IOException e) {
      throw CommandException.cannot("read '" + path + "' as a jar", e);
    }
  }

  private static final class PathLoader extends URLClassLoader {
    private final List<Path> paths;

    PathLoader(List<Path> paths) {
      super(new URL[0], DialectLoader.class.getClassLoader());
      this.paths = List.copyOf(paths);
      for (Path path : paths) {
        try {
          addURL(path.toUri().toURL());
        } catch (IOException e) {
          throw CommandException.cannot("load '" + path + "'", e);
        }
      }
    }
  }
}
