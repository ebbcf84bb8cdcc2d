package dev.opdef.cli.call;

import dev.opdef.ir.internal.Suggestions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The options of one command. Each declaration returns a supplier that has the value once the
 * arguments are read. Names are given without dashes; as in MLIR, the user may write one or two.
 *
 * <p>The picocli model is built by calls, since reading annotations would slow every start.
 */
public final class Options {
  private static final String END_OF_OPTIONS = "--";
  private static final String DIALECT_PATH = "dialect-path";

  private final CommandSpec spec = CommandSpec.create();
  private final Set<String> valueOnlyAttached = new HashSet<>();
  private final List<String> arguments;
  private final Function<List<Path>, ClassLoader> dialectLoader;
  private final OptionSpec help;

  /**
   * Starts the options of a command.
   *
   * @param dialectLoader loads what {@code --dialect-path} names
   */
  public Options(
      Command command, List<String> arguments, Function<List<Path>, ClassLoader> dialectLoader) {
    this.arguments = arguments;
    this.dialectLoader = dialectLoader;
    spec.name("opdef " + command.name());
    spec.usageMessage().description(literal(command.summary()));
    spec.usageMessage()
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(34);
    spec.parser().posixClusteredShortOptionsAllowed(false).expandAtFiles(false);
    spec.parser().overwrittenOptionsAllowed(true);
    help = add(OptionSpec.builder("-h", "--help").usageHelp(true), "Show this help.");
  }

  /** Declares {@code --name}, which also takes {@code =true} and {@code =false}. */
  public BooleanSupplier flag(String name, String description) {
    OptionSpec option = add(named(name).type(boolean.class).initialValue(false), description);
    return () -> option.<Boolean>getValue();
  }

  /** Declares {@code --name VALUE}. */
  public Supplier<Optional<String>> value(String name, String label, String description) {
    OptionSpec option = add(named(name).type(String.class).paramLabel(label), description);
    return () -> Optional.ofNullable(option.getValue());
  }

  /** Declares {@code --name PATH}. */
  public Supplier<Optional<Path>> path(String name, String label, String description) {
    OptionSpec option = add(named(name).type(File.class).paramLabel(label), description);
    return () -> Optional.ofNullable(option.<File>getValue()).map(File::toPath);
  }

  /** Declares {@code --name[=VALUE]}. Without a value it yields the empty string. */
  public Supplier<Optional<String>> flagOrValue(String name, String label, String description) {
    List<String> values = new ArrayList<>();
    each(name, label, description, value -> values.add(0, value));
    return () -> values.stream().findFirst();
  }

  /** Declares a repeatable {@code --name[=VALUE]}, whose uses are passed on in the order given. */
  public void each(String name, String label, String description, Consumer<String> use) {
    valueOnlyAttached.add(dashed(name));
    // The type makes shell completion go on with file names.
    OptionSpec.Builder option = named(name).type(File.class).arity("0..1").paramLabel(label);
    add(option.parameterConsumer((rest, unused, command) -> use.accept(rest.pop())), description);
  }

  /**
   * Declares the arguments that are no options.
   *
   * @param count how many there may be, such as {@code "1"}, {@code "0..1"} or {@code "1..*"}
   */
  public Supplier<List<String>> operands(String label, String count, String description) {
    PositionalParamSpec operands =
        PositionalParamSpec.builder()
            .paramLabel(label)
            .arity(count)
            .index(count.endsWith("*") ? "0..*" : "0")
            .required(!count.startsWith("0"))
            .type(count.endsWith("*") ? File[].class : File.class)
            .description(literal(description))
            .build();
    spec.addPositional(operands);
    return operands::originalStringValues;
  }

  /**
   * Declares {@code --dialect-path}, and returns the loader of the installed dialects and of those
   * named. The paths are read ahead of the other arguments, because their passes become options.
   */
  public ClassLoader dialectPath() {
    add(
        named(DIALECT_PATH).type(File[].class).arity("1").paramLabel("PATH"),
        "Load more dialects from a jar, a class folder, a .java file or a folder of them.");
    List<Path> paths = new ArrayList<>();
    List<String> words = canonicalArguments();
    String prefix = dashed(DIALECT_PATH) + "=";
    for (String word : words.subList(0, endOfOptions(words))) {
      if (word.startsWith(prefix)) {
        paths.add(Path.of(word.substring(prefix.length())));
      }
    }
    return dialectLoader.apply(paths);
  }

  /** Whether an option of this name has been declared. */
  public boolean has(String name) {
    return spec.optionsMap().containsKey(dashed(name));
  }

  /** Reads the arguments, and returns the help if that is all they ask for. */
  public Optional<String> read() {
    CommandLine line = new CommandLine(spec);
    try {
      boolean wantsHelp =
          line.parseArgs(canonicalArguments().toArray(new String[0])).hasMatchedOption(help);
      return wantsHelp ? Optional.of(line.getUsageMessage(Ansi.OFF)) : Optional.empty();
    } catch (ParameterException e) {
      throw CommandException.badCall(explain(e));
    }
  }

  /** The picocli model, from which shell completion is generated. */
  public CommandSpec spec() {
    return spec;
  }

  private static String explain(ParameterException fault) {
    if (fault instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      String name = nameOf(unmatched.getUnmatched().get(0));
      List<String> known =
          List.copyOf(fault.getCommandLine().getCommandSpec().optionsMap().keySet());
      return "unknown option '" + name + "'" + Suggestions.didYouMean(name, known);
    }
    String message = String.valueOf(fault.getMessage());
    return Character.toLowerCase(message.charAt(0)) + message.substring(1);
  }

  /** The arguments, with each known option spelled {@code --name} or {@code --name=value}. */
  private List<String> canonicalArguments() {
    List<String> canonical = new ArrayList<>();
    int end = endOfOptions(arguments);
    Iterator<String> words = arguments.subList(0, end).iterator();
    while (words.hasNext()) {
      String word = words.next();
      String written = nameOf(word);
      String name =
          dashed(written.substring(written.startsWith("--") ? 2 : Math.min(1, written.length())));
      OptionSpec option = word.startsWith("-") ? spec.optionsMap().get(name) : null;
      if (option == null) {
        canonical.add(word);
      } else if (!written.equals(word)) {
        canonical.add(name + word.substring(written.length()));
      } else if (valueOnlyAttached.contains(name)) {
        canonical.add(name + "=");
      } else if (option.arity().min() > 0 && words.hasNext()) {
        canonical.add(name + "=" + words.next());
      } else {
        canonical.add(name);
      }
    }
    canonical.addAll(arguments.subList(end, arguments.size()));
    return canonical;
  }

  private static int endOfOptions(List<String> words) {
    int end = words.indexOf(END_OF_OPTIONS);
    return end < 0 ? words.size() : end;
  }

  private static String nameOf(String word) {
    int equals = word.indexOf('=');
    return equals < 0 ? word : word.substring(0, equals);
  }

  private static String dashed(String name) {
    return (name.length() == 1 ? "-" : "--") + name;
  }

  private static OptionSpec.Builder named(String name) {
    return OptionSpec.builder(dashed(name));
  }

  private OptionSpec add(OptionSpec.Builder builder, String description) {
    OptionSpec option = builder.description(literal(description)).build();
    spec.addOption(option);
    return option;
  }

  /** picocli takes descriptions for format strings. */
  private static String literal(String text) {
    return text.replace("%", "%%");
  }
}
