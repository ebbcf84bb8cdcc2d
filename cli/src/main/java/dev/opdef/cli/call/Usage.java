package dev.opdef.cli.call;

import java.io.File;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes a command to picocli. The type {@link File} makes the shell complete file names. */
final class Usage {
  private Usage() {}

  static String help(CommandSpec spec) {
    return new CommandLine(spec).getUsageMessage(Ansi.OFF);
  }

  static CommandSpec spec(
      Command command, Collection<Option> options, @Nullable Operands operands) {
    CommandSpec spec = CommandSpec.create().name("opdef " + command.name());
    spec.usageMessage()
        .description(literal(command.summary()))
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(34);
    for (Option option : options) {
      spec.addOption(builder(option).description(literal(option.description())).build());
    }
    if (operands != null) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .paramLabel(operands.label())
              .arity(operands.count())
              .index(operands.many() ? "0..*" : "0")
              .required(operands.required())
              .type(operands.many() ? File[].class : File.class)
              .description(literal(operands.description()))
              .build());
    }
    return spec;
  }

  private static OptionSpec.Builder builder(Option option) {
    OptionSpec.Builder named = OptionSpec.builder(Option.dashed(option.name()));
    return switch (option.kind()) {
      case HELP -> OptionSpec.builder("-h", "--help").usageHelp(true);
      case FLAG -> named.type(boolean.class);
      case TEXT -> named.type(String.class).paramLabel(option.label());
      case PATH -> named.type(File.class).paramLabel(option.label());
      case PATHS -> named.type(File[].class).arity("1").paramLabel(option.label());
      case ATTACHED -> named.type(File.class).arity("0..1").paramLabel(option.label());
    };
  }

  /** picocli takes descriptions for format strings. */
  private static String literal(String text) {
    return text.replace("%", "%%").replace("\n", "%n");
  }
}
