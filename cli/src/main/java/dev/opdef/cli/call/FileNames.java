package dev.opdef.cli.call;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Turns arguments into paths, and refuses those for which Java would take another file. */
public final class FileNames {
  /** What the JVM has put for each byte of an argument that it could not decode. */
  private static final char UNDECODED = 0xFFFD;

  private FileNames() {}

  /** The path of a file that is read or written. */
  public static Path file(String name) {
    if (name.isEmpty()) {
      throw refusal(name, "the name is empty");
    }
    if (endsInSeparator(name)) {
      throw refusal(name, "a name that ends in a slash is a folder's, and a file is needed");
    }
    return fileOrFolder(name);
  }

  /** The path of a folder, or of what may be either. */
  public static Path fileOrFolder(String name) {
    Path path = Path.of(name);
    if (isUndecoded(name)) {
      throw refusal(name, "the name is not valid UTF-8");
    }
    if (isUndecoded(path.toAbsolutePath().toString())) {
      throw refusal(name, "the name of the current folder is not valid UTF-8");
    }
    if (endsInSeparator(name) && Files.exists(path) && !Files.isDirectory(path)) {
      throw refusal(name, "Not a directory");
    }
    return path;
  }

  /** A {@link Path} drops the separator. */
  private static boolean endsInSeparator(String name) {
    return name.endsWith("/") || name.endsWith(File.separator);
  }

  private static boolean isUndecoded(String name) {
    return name.indexOf(UNDECODED) >= 0;
  }

  private static CommandException refusal(String name, String reason) {
    return CommandException.failure("cannot use '" + name + "': " + reason);
  }
}
