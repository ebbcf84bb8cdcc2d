package dev.opdef.ir.bytecode;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.write.FileWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * Writes ops as one version of MLIR bytecode, with their locations and resources. It does not
 * verify them.
 *
 * <p>Each method throws a {@link DiagnosticException}, before it has written anything, if an op
 * uses a value or a block that the file would lack, or has what the version cannot hold.
 */
public final class Bytecode {
  /** Version 6, which MLIR 22 writes. */
  public static final Bytecode LATEST = new Bytecode(Format.LATEST);

  private final int version;

  private Bytecode(int version) {
    this.version = version;
  }

  /**
   * Returns the writer of a version.
   *
   * @throws IllegalArgumentException unless it is from 0 to 6
   */
  public static Bytecode ofVersion(int version) {
    if (version < 0 || version > Format.LATEST) {
      throw new IllegalArgumentException("bytecode has the versions 0 to " + Format.LATEST);
    }
    return new Bytecode(version);
  }

  /** Returns whether a file that starts with these bytes is bytecode. Four of them tell. */
  public static boolean isBytecode(byte[] start) {
    return Format.hasMagic(start, 0, start.length);
  }

  /** Returns the bytecode of an op. */
  public byte[] bytes(Operation op) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      write(op, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /**
   * Writes an op to a stream, which needs no buffer and is left open. It must not lead to the file
   * that the op was read from, whose weights may be mapped.
   */
  public void write(Operation op, OutputStream out) throws IOException {
    new FileWriter(op, version).writeTo(out);
  }

  /** Writes an op to a file, which is replaced only by a whole result, and so may be its source. */
  public void write(Operation op, Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      write(op, file, StandardOpenOption.APPEND);
      return;
    }
    Path target = exists ? file.toRealPath() : file;
    Path draft = Files.createFile(target.resolveSibling(".opdef-" + UUID.randomUUID() + ".tmp"));
    try {
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      write(op, draft, StandardOpenOption.WRITE);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void write(Operation op, Path file, StandardOpenOption mode) throws IOException {
    try (OutputStream out = Files.newOutputStream(file, mode)) {
      write(op, out);
    }
  }
}
