package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.ir.diagnostic.Suggestions;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;

/** Selects the subcommand, runs it, and turns whatever happens into an exit status. */
public final class Main {
  private static final long STACK_BYTES = 256L << 20;
  private static final int OUTPUT_BUFFER_BYTES = 1 << 16;

  /** The folder that {@code bin/opdef} has chosen for what is kept from call to call. */
  private static final String CACHE_PROPERTY = "opdef.cache";

  private Main() {}

  /** Every subcommand, in the order of the help. */
  static List<Command> commands() {
    return List.of(
        new OptCommand(),
        new TranslateCommand(),
        new RunCommand(),
        new ReflectCommand(),
        new UpgradeCommand(),
        new GenCommand(),
        new ImportCommand(),
        new CheckExamplesCommand(),
        new ExplainCommand(),
        new SiteCommand(),
        new ExportIrdlCommand(),
        new CompletionCommand());
  }

  /** Runs {@code opdef} and exits. */
  public static void main(String[] arguments) {
    Streams streams =
        new Streams(
            new FileInputStream(FileDescriptor.in),
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), OUTPUT_BUFFER_BYTES),
            new PrintStream(
                new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
    new Worker(List.of(arguments), streams).start();
    openJars();
  }

  /**
   * The main thread's stack is too small for deeply nested input. This is no lambda, as the first
   * of those takes long to link, and {@link #openJars} can use that time.
   */
  private static final class Worker extends Thread {
    private final List<String> arguments;
    private final Streams streams;

    Worker(List<String> arguments, Streams streams) {
      super(null, null, "opdef", STACK_BYTES);
      this.arguments = arguments;
      this.streams = streams;
    }

    @Override
    public void run() {
      setUncaughtExceptionHandler(
          (thread, bug) -> {
            streams.bug("the input", bug);
            System.exit(CommandException.INTERNAL);
          });
      System.exit(Main.run(arguments, streams));
    }
  }

  /** The search for dialects opens every jar. Looking for a file that none has does that early. */
  private static void openJars() {
    ClassLoader.getSystemResource("META-INF/services/none");
  }

  /** Runs {@code opdef} and returns its exit status. */
  static int run(List<String> arguments, Streams streams) {
    try {
      try {
        return dispatch(arguments, streams) ? 0 : CommandException.FAILURE;
      } catch (UncheckedIOException e) {
        throw Objects.requireNonNull(e.getCause());
      } finally {
        streams.out().flush();
      }
    } catch (CommandException e) {
      streams.error(e.getMessage());
      return e.status();
    } catch (InvalidPathException e) {
      streams.error("'" + e.getInput() + "' is no file name: " + e.getReason());
      return CommandException.BAD_CALL;
    } catch (IOException e) {
      streams.error("cannot write to standard output: " + CommandException.reason(e));
    } catch (IllegalStateException e) {
      if (!CommandException.isFailureToLoad(e)) {
        throw e;
      }
      streams.error(String.valueOf(e.getMessage()));
    } catch (ServiceConfigurationError | LinkageError e) {
      streams.error(
          "cannot load a dialect: " + e + (e.getCause() == null ? "" : ": " + e.getCause()));
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      streams.error(
          "out of memory at "
              + megabytes
              + " MB; raise the limit with, for example, OPDEF_JAVA_OPTS=-Xmx"
              + (megabytes / 512 + 1)
              + "g");
    } catch (StackOverflowError e) {
      streams.error("the input is nested too deeply");
    }
    return CommandException.FAILURE;
  }

  private static boolean dispatch(List<String> arguments, Streams streams) throws IOException {
    if (arguments.isEmpty()) {
      streams.err().print(help());
      throw CommandException.badCall("no command given");
    }
    List<String> rest = arguments.subList(1, arguments.size());
    switch (arguments.get(0)) {
      case "--version", "-version" -> streams.print("opdef " + version() + "\n");
      case "help", "--help", "-help", "-h" -> {
        if (!rest.isEmpty()) {
          return run(find(rest.get(0)), List.of("--help"), streams);
        }
        streams.print(help());
      }
      default -> {
        return run(find(arguments.get(0)), rest, streams);
      }
    }
    return true;
  }

  private static boolean run(Command command, List<String> arguments, Streams streams)
      throws IOException {
    try (DialectLoader dialects = new DialectLoader(streams, dialectCache())) {
      Options options = new Options(command, arguments, dialects::load);
      Command.Action action = command.declare(options);
      Optional<String> help = options.read();
      if (help.isEmpty()) {
        return action.run(streams);
      }
      streams.print(help.get());
      return true;
    }
  }

  private static Optional<Path> dialectCache() {
    String cache = System.getProperty(CACHE_PROPERTY);
    return cache == null ? Optional.empty() : Optional.of(Path.of(cache, "dialects"));
  }

  private static Command find(String name) {
    List<String> names = new ArrayList<>();
    for (Command command : commands()) {
      if (command.name().equals(name)) {
        return command;
      }
      names.add(command.name());
    }
    throw CommandException.badCall(
        "unknown command '" + name + "'" + Suggestions.didYouMean(name, names));
  }

  private static String help() {
    StringBuilder help = new StringBuilder("Usage: opdef COMMAND [OPTIONS] [FILE...]\n\n");
    for (Command command : commands()) {
      help.append(String.format(Locale.ROOT, "  %-16s%s\n", command.name(), command.summary()));
    }
    return help.append("\n'opdef COMMAND --help' lists a command's options.")
        .append(" 'opdef --version' shows the version.\n")
        .toString();
  }

  private static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "(not packaged)");
  }
}
