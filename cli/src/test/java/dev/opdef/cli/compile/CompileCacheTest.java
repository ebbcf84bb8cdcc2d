package dev.opdef.cli.compile;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.io.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileCacheTest {
  private static final String SOURCE = "public class Answer { public static int value = %s; }";
  private static final String WARNED = "new Integer(1)";

  /** What a call has loaded, and what it has said. */
  private record Outcome(int value, String err) {}

  @TempDir Path folder;
  private Path cache;

  @BeforeEach
  void chooseCache() {
    cache = folder.resolve("cache");
  }

  private Path source(String place, String value) throws IOException {
    Path file = Files.createDirectories(folder.resolve(place)).resolve("Answer.java");
    return Files.writeString(file, SOURCE.formatted(value));
  }

  private Outcome load(Path... paths) throws IOException, ReflectiveOperationException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, StandardCharsets.UTF_8));
    try (DialectLoader loader = new DialectLoader(streams, Optional.of(cache))) {
      int value = loader.load(List.of(paths)).loadClass("Answer").getField("value").getInt(null);
      return new Outcome(value, err.toString(StandardCharsets.UTF_8));
    }
  }

  private Path entry() {
    assertThat(Folders.files(cache)).hasSize(1);
    return Folders.files(cache).get(0);
  }

  /** A call that compiles puts a new file in the entry's place. */
  private List<Object> identityOfEntry() throws IOException {
    BasicFileAttributes file = Files.readAttributes(entry(), BasicFileAttributes.class);
    return Arrays.asList(file.fileKey(), file.size());
  }

  @Test
  void theSameContentIsCompiledOnceWhereverItLies() throws Exception {
    load(source("here", "1"));
    List<Object> first = identityOfEntry();
    Path elsewhere = source("elsewhere", "1").resolveSibling("");
    Files.writeString(elsewhere.resolve("out.mlir"), "module {}");

    assertThat(load(elsewhere)).isEqualTo(new Outcome(1, ""));
    assertThat(identityOfEntry()).isEqualTo(first);
  }

  @Test
  void anEditIsSeenThoughSizeAndDateStay() throws Exception {
    Path source = source("here", "1");
    FileTime written = Files.getLastModifiedTime(source);
    load(source);

    assertThat(load(Files.setLastModifiedTime(source("here", "2"), written)).value()).isEqualTo(2);
  }

  @Test
  void aLibraryCountsAlsoIfAManifestNamesIt() throws Exception {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, "absent.jar all.jar classes/");
    Path jar = folder.resolve("all.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    Path source = source("here", "Base.N");
    for (int constant = 1; constant <= 2; constant++) {
      Path base = folder.resolve("Base.java");
      Files.writeString(base, "public interface Base { int N = " + constant + "; }");
      try (Compilation library = new Compilation(List.of(base), List.of())) {
        assertThat(library.run(System.err)).isTrue();
        Files.write(
            Files.createDirectories(folder.resolve("classes")).resolve("Base.class"),
            Files.readAllBytes(library.classes().resolve("Base.class")));
      }
      assertThat(load(jar, source).value()).isEqualTo(constant);
    }
    assertThat(Folders.files(cache)).hasSize(2);
  }

  @Test
  void warningsAreShownAgainAndNameTodaysFile() throws Exception {
    Path source = source("here", WARNED);
    Outcome first = load(source);
    List<Object> entry = identityOfEntry();

    assertThat(first.err()).startsWith(source + ":1:");
    assertThat(load(source)).isEqualTo(first);
    assertThat(identityOfEntry()).isEqualTo(entry);
    Path moved = source("elsewhere", WARNED);
    assertThat(load(moved).err()).startsWith(moved + ":1:");
  }

  @Test
  void aFailureIsNotKept() throws Exception {
    Path source = source("here", "none");

    assertThrows(CommandException.class, () -> load(source));
    assertThat(Folders.files(cache)).isEmpty();
  }

  @Test
  void aDamagedEntryIsMadeAnew() throws Exception {
    Path source = source("here", "1");
    load(source);
    byte[] sound = Files.readAllBytes(entry());
    byte[] flipped = sound.clone();
    flipped[flipped.length / 2] ^= 1;
    for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(sound, sound.length - 1), flipped)) {
      Files.write(entry(), damaged);

      assertThat(load(source)).isEqualTo(new Outcome(1, ""));
      assertThat(Files.readAllBytes(entry())).isNotEqualTo(damaged);
    }
  }

  @Test
  void aCacheThatCannotBeWrittenIsDoneWithout() throws Exception {
    Files.writeString(cache, "a file, where a folder should be");

    assertThat(load(source("here", "1"))).isEqualTo(new Outcome(1, ""));
  }

  @Test
  void callsAtOneTimeLeaveOneEntry() throws Exception {
    Path source = source("here", "1");
    Callable<Outcome> call = () -> load(source);
    ExecutorService threads = Executors.newFixedThreadPool(3);
    try {
      for (Future<Outcome> outcome : threads.invokeAll(Collections.nCopies(6, call))) {
        assertThat(outcome.get()).isEqualTo(new Outcome(1, ""));
      }
    } finally {
      threads.shutdown();
    }
    assertThat(Folders.files(cache)).hasSize(1);
  }

  @Test
  void theEntryThatWasUsedLongestAgoGoes() throws IOException {
    CacheFolder entries = new CacheFolder(cache);
    for (int i = 0; i < CacheFolder.MAX_ENTRIES; i++) {
      entries.keep("key" + i, new byte[] {1});
      Files.setLastModifiedTime(cache.resolve("key" + i + ".compiled"), FileTime.fromMillis(i));
    }
    assertThat(entries.find("key0")).isPresent();
    entries.keep("another", new byte[] {1});

    assertThat(entries.find("key0")).isPresent();
    assertThat(entries.find("key1")).isEmpty();
    assertThat(Folders.files(cache)).hasSize(CacheFolder.MAX_ENTRIES);
  }
}
