package dev.opdef.cli.call;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a command, or its work on one file, with one line of error. */
public final class CommandException extends RuntimeException {
  /** The exit status for bad input, and for files that cannot be read or written. */
  public static final int FAILURE = 1;

  /** The exit status for wrong arguments. */
  public static final int BAD_CALL = 2;

  /** The exit status for a bug, in opdef or in a dialect's own code. */
  public static final int INTERNAL = 70;

  private final int status;

  private CommandException(int status, String message) {
    super(message);
    this.status = status;
  }

  /** The arguments are wrong. */
  public static CommandException badCall(String message) {
    return new CommandException(BAD_CALL, message);
  }

  /** The arguments are right, but the work cannot be done. */
  public static CommandException failure(String message) {
    return new CommandException(FAILURE, message);
  }

  /** Bugs have been reported. */
  public static CommandException internal(String message) {
    return new CommandException(INTERNAL, message);
  }

  /** A file operation, such as {@code "read 'a.mlir'"}, has failed. */
  public static CommandException cannot(String operation, IOException cause) {
    return failure("cannot " + operation + ": " + reason(cause));
  }

  /** Returns whether a fault is a context's refusal of a jar that is stale or incomplete. */
  public static boolean isFailureToLoad(RuntimeException fault) {
    return fault instanceof IllegalStateException && fault.getCause() instanceof LinkageError;
  }

  public int status() {
    return status;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** The system's words for a fault. Java drops them for the most common ones. */
  public static String reason(IOException fault) {
    if (fault instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (fault instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (fault instanceof FileAlreadyExistsException) {
      return "File exists";
    }
    String reason =
        fault instanceof FileSystemException file ? file.getReason() : fault.getMessage();
    return reason != null ? reason : fault.toString();
  }
}
