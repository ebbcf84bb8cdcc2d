package dev.opdef.cli.call;

import dev.opdef.cli.call.Option.Kind;
import dev.opdef.ir.diagnostic.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The options of one command. Each declaration returns a supplier that has the value once the
 * arguments are read. Names are given without dashes; as in MLIR, the user may write one or two.
 *
 * <p>picocli writes the help and the shell completion. It does not read the arguments, because
 * setting it up takes a third of the time of a call on a small file.
 */
public final class Options {
  private static final String END_OF_OPTIONS = "--";

  /** One argument: an option with its value, or else an operand or an unknown option. */
  private record Use(@Nullable Option option, String text) {}

  private final Command command;
  private final List<String> arguments;
  private final Function<List<Path>, ClassLoader> dialectLoader;
  private final Map<String, Option> options = new LinkedHashMap<>();
  private final Map<String, Consumer<String>> listeners = new HashMap<>();
  private final Map<String, String> values = new HashMap<>();
  private final List<String> operandValues = new ArrayList<>();
  private @Nullable Operands operands;

  /**
   * Starts the options of a command.
   *
   * @param dialectLoader loads what {@code --dialect-path} names
   */
  public Options(
      Command command, List<String> arguments, Function<List<Path>, ClassLoader> dialectLoader) {
    this.command = command;
    this.arguments = arguments;
    this.dialectLoader = dialectLoader;
    Option help = add("help", Kind.HELP, "", "Show this help.");
    options.put("h", help);
  }

  /** Declares {@code --name}, which also takes {@code =true} and {@code =false}. */
  public BooleanSupplier flag(String name, String description) {
    add(name, Kind.FLAG, "", description);
    return () -> Boolean.parseBoolean(values.get(name));
  }

  /** Declares {@code --name VALUE}. */
  public Supplier<Optional<String>> value(String name, String label, String description) {
    add(name, Kind.TEXT, label, description);
    return () -> Optional.ofNullable(values.get(name));
  }

  /** Declares a repeatable {@code --name VALUE}, whose values may be names of files. */
  public Supplier<List<String>> values(String name, String label, String description) {
    List<String> given = new ArrayList<>();
    add(name, Kind.PATHS, label, description);
    listeners.put(name, given::add);
    return () -> List.copyOf(given);
  }

  /** Declares {@code --name N}, for an integer that is {@code least} or more. */
  public Supplier<Optional<Long>> integer(String name, long least, String description) {
    add(name, Kind.TEXT, "N", description);
    listeners.put(name, text -> decode(name, text, least));
    return () -> Optional.ofNullable(values.get(name)).map(text -> decode(name, text, least));
  }

  /** As in MLIR, {@code 0x} starts a hexadecimal number and {@code 0} an octal one. */
  private static long decode(String name, String text, long least) {
    long number;
    try {
      number = Long.decode(text);
    } catch (NumberFormatException e) {
      throw invalid(name, text, "is not an integer of 64 bits");
    }
    if (number < least) {
      throw invalid(name, text, "is less than " + least);
    }
    return number;
  }

  private static CommandException invalid(String name, String value, String fault) {
    return CommandException.badCall(
        "invalid value for option '" + Option.dashed(name) + "': '" + value + "' " + fault);
  }

  /** Declares {@code --name FILE}. */
  public Supplier<Optional<Path>> file(String name, String description) {
    add(name, Kind.PATH, "FILE", description);
    return () -> Optional.ofNullable(values.get(name)).map(FileNames::file);
  }

  /** Declares {@code --name DIR}. */
  public Supplier<Optional<Path>> folder(String name, String description) {
    add(name, Kind.PATH, "DIR", description);
    return () -> Optional.ofNullable(values.get(name)).map(FileNames::fileOrFolder);
  }

  /** Declares a repeatable {@code -N DIR}, which as for a C compiler may also be {@code -NDIR}. */
  public Supplier<List<Path>> folders(char letter, String description) {
    List<Path> folders = new ArrayList<>();
    String name = String.valueOf(letter);
    add(name, Kind.PATHS, "DIR", description);
    listeners.put(name, folder -> folders.add(FileNames.fileOrFolder(folder)));
    return () -> List.copyOf(folders);
  }

  /** Declares {@code --name[=VALUE]}. Without a value it yields the empty string. */
  public Supplier<Optional<String>> flagOrValue(String name, String label, String description) {
    add(name, Kind.ATTACHED, label, description);
    return () -> Optional.ofNullable(values.get(name));
  }

  /** Declares a repeatable {@code --name[=VALUE]}, whose uses are passed on in the order given. */
  public void each(String name, String label, String description, Consumer<String> use) {
    add(name, Kind.ATTACHED, label, description);
    listeners.put(name, use);
  }

  /**
   * Declares the arguments that are no options.
   *
   * @param count how many there may be, such as {@code "1"}, {@code "0..1"} or {@code "1..*"}
   */
  public Supplier<List<String>> operands(String label, String count, String description) {
    operands = new Operands(label, count, description);
    return () -> List.copyOf(operandValues);
  }

  /**
   * Declares {@code --dialect-path}, and returns the loader of the installed dialects and of those
   * named. The paths are read ahead of the other arguments, because their passes become options.
   */
  public ClassLoader dialectPath() {
    Option option =
        add(
            "dialect-path",
            Kind.PATHS,
            "PATH",
            "Load more dialects from a jar, a class folder, a .java file or a folder of them.");
    List<Path> paths = new ArrayList<>();
    for (Use use : uses()) {
      // A record's equals takes longer to link than a small file to read.
      if (use.option() != null && use.option().name().equals(option.name())) {
        paths.add(FileNames.fileOrFolder(use.text()));
      }
    }
    return dialectLoader.apply(paths);
  }

  /** Whether an option of this name has been declared. */
  public boolean has(String name) {
    return options.containsKey(name);
  }

  /** Reads the arguments, and returns the help if that is all they ask for. */
  public Optional<String> read() {
    List<Use> uses = uses();
    for (Use use : uses) {
      if (use.option() != null && use.option().kind() == Kind.HELP) {
        return Optional.of(Usage.help(spec()));
      }
    }
    for (Use use : uses) {
      if (use.option() != null) {
        take(use.option(), use.text());
      } else if (isOption(use.text())) {
        throw unknown(nameOf(use.text()));
      } else {
        takeOperand(use.text());
      }
    }
    int afterMarker = Math.min(endOfOptions() + 1, arguments.size());
    for (String operand : arguments.subList(afterMarker, arguments.size())) {
      takeOperand(operand);
    }
    if (operands != null && operands.required() && operandValues.isEmpty()) {
      throw CommandException.badCall("missing required parameter: '" + operands.label() + "'");
    }
    return Optional.empty();
  }

  /** The picocli model, from which the help and shell completion are generated. */
  public CommandSpec spec() {
    return Usage.spec(command, new LinkedHashSet<>(options.values()), operands);
  }

  /** Returns the arguments before {@code --}, with each known option joined to its value. */
  private List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    Iterator<String> words = arguments.subList(0, endOfOptions()).iterator();
    while (words.hasNext()) {
      String word = words.next();
      String written = nameOf(word);
      Option option =
          isOption(word) ? options.get(written.substring(word.startsWith("--") ? 2 : 1)) : null;
      if (option == null) {
        uses.add(joinedOrUnknown(word));
      } else if (!written.equals(word)) {
        uses.add(new Use(option, word.substring(written.length() + 1)));
      } else if (!option.kind().takesNextWord()) {
        uses.add(new Use(option, option.kind() == Kind.FLAG ? "true" : ""));
      } else if (words.hasNext()) {
        uses.add(new Use(option, words.next()));
      } else {
        throw CommandException.badCall(
            "missing required parameter for option '" + written + "' (" + option.label() + ")");
      }
    }
    return uses;
  }

  private Use joinedOrUnknown(String word) {
    Option letter = isOption(word) ? options.get(word.substring(1, 2)) : null;
    return letter != null && letter.kind() == Kind.PATHS
        ? new Use(letter, word.substring(2))
        : new Use(null, word);
  }

  private void take(Option option, String value) {
    if (option.kind() == Kind.FLAG
        && !value.equalsIgnoreCase("true")
        && !value.equalsIgnoreCase("false")) {
      throw invalid(option.name(), value, "is not a boolean");
    }
    values.put(option.name(), value);
    Consumer<String> listener = listeners.get(option.name());
    if (listener != null) {
      listener.accept(value);
    }
  }

  private void takeOperand(String operand) {
    if (operands == null || !(operands.many() || operandValues.isEmpty())) {
      throw CommandException.badCall("unexpected argument '" + operand + "'");
    }
    operandValues.add(operand);
  }

  private CommandException unknown(String name) {
    List<String> known = options.keySet().stream().map(Option::dashed).toList();
    return CommandException.badCall(
        "unknown option '" + name + "'" + Suggestions.didYouMean(name, known));
  }

  private int endOfOptions() {
    int end = arguments.indexOf(END_OF_OPTIONS);
    return end < 0 ? arguments.size() : end;
  }

  /** A dash alone stands for standard input. */
  private static boolean isOption(String word) {
    return word.length() > 1 && word.startsWith("-");
  }

  private static String nameOf(String word) {
    int equals = word.indexOf('=');
    return equals < 0 ? word : word.substring(0, equals);
  }

  private Option add(String name, Kind kind, String label, String description) {
    Option option = new Option(name, kind, label, description);
    if (options.putIfAbsent(name, option) != null) {
      throw new IllegalArgumentException("the option '" + name + "' is declared twice");
    }
    return option;
  }
}
