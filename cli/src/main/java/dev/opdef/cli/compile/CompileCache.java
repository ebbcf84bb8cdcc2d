package dev.opdef.cli.compile;

import dev.opdef.tools.DeclarationCompiler;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Compiles sources only if no earlier call has compiled the same against the same libraries. */
final class CompileCache {
  private final CacheFolder folder;
  private final List<Path> sources;
  private final List<Path> libraries;

  CompileCache(Path folder, List<Path> sources, List<Path> libraries) {
    this.folder = new CacheFolder(folder);
    this.sources = sources;
    this.libraries = libraries;
  }

  /** Returns what {@link Compiled#from} would. */
  Compiled compile(PrintStream err) {
    String key;
    try {
      key = key();
      Optional<byte[]> kept = folder.find(key);
      Compiled earlier = kept.isPresent() ? Compiled.decode(kept.get()) : null;
      if (earlier != null && earlier.holdsAt(sources, libraries)) {
        return earlier;
      }
    } catch (IOException unreadable) {
      // If it matters, javac says so, and better.
      return Compiled.from(sources, libraries, err);
    }
    Compiled compiled = Compiled.from(sources, libraries, err);
    keep(key, compiled);
    return compiled;
  }

  private void keep(String key, Compiled compiled) {
    try {
      // A file may have been saved while javac ran.
      if (key.equals(key())) {
        folder.keep(key, compiled.encode());
      }
    } catch (IOException unwritable) {
      // The next call compiles again, which is all that is lost.
    }
  }

  private String key() throws IOException {
    return Fingerprint.of(sources, DeclarationCompiler.classPath(libraries));
  }
}
