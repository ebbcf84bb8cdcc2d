package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.Options;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code opdef completion}: a completion script made from the declared options. */
final class CompletionCommand implements Command {
  @Override
  public String name() {
    return "completion";
  }

  @Override
  public String summary() {
    return "Print a completion script for bash and zsh.";
  }

  @Override
  public Action declare(Options options) {
    return streams -> {
      CommandSpec opdef = CommandSpec.create().name("opdef").mixinStandardHelpOptions(true);
      for (Command command : Main.commands()) {
        Options declared = new Options(command, List.of(), paths -> Main.class.getClassLoader());
        command.declare(declared);
        opdef.addSubcommand(command.name(), declared.spec().name(command.name()));
      }
      streams.print(AutoComplete.bash("opdef", new CommandLine(opdef)));
      return true;
    };
  }
}
