package dev.opdef.cli.call;

import java.io.IOException;

/** A subcommand of {@code opdef}. To add one, implement this and list it in {@code Main}. */
public interface Command {
  /** The word that selects this command. */
  String name();

  /** One sentence for the help. */
  String summary();

  /** Declares the options, and returns what to do once they have been read. */
  Action declare(Options options);

  /** The work of a command. */
  @FunctionalInterface
  interface Action {
    /**
     * Does the work.
     *
     * @return false if faults in the input were reported
     * @throws CommandException to end with one line of error
     */
    boolean run(Streams streams) throws IOException;
  }
}
