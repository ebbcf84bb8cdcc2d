package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.tools.ReferenceSite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code opdef site}: writes the reference as static HTML. */
final class SiteCommand implements Command {
  @Override
  public String name() {
    return "site";
  }

  @Override
  public String summary() {
    return "Write the reference as a static site, with search.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> names =
        options.operands("DIALECT", "0..*", "The dialects to show. By default, all.");
    Supplier<Optional<Path>> output = options.folder("o", "The folder of the site. Required.");
    Supplier<Optional<String>> title =
        options.value("title", "TEXT", "The site's title, instead of 'Reference'.");
    Supplier<Optional<Path>> javadoc =
        options.folder("javadoc", "Link each entry to its page in this folder of Javadoc.");
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      Path folder =
          output
              .get()
              .orElseThrow(() -> CommandException.badCall("give the site's folder: -o DIR"));
      ReferenceSite site = load(dialects, names.get());
      site = title.get().map(site::withTitle).orElse(site);
      site = javadoc.get().map(site::withJavadoc).orElse(site);
      try {
        site.writeTo(folder);
      } catch (IOException e) {
        throw CommandException.cannot("write the site to '" + folder + "'", e);
      }
      return true;
    };
  }

  private static ReferenceSite load(ClassLoader dialects, List<String> names) {
    try {
      ReferenceSite all = ReferenceSite.of(dialects);
      return names.isEmpty() ? all : all.only(names);
    } catch (NoSuchElementException unknown) {
      throw CommandException.badCall(String.valueOf(unknown.getMessage()));
    } catch (IllegalStateException clash) {
      throw DialectLoader.failure(clash);
    } catch (IOException e) {
      throw CommandException.cannot("read the reference", e);
    }
  }
}
