package dev.opdef.cli.explain;

import dev.opdef.cli.call.CommandException;
import dev.opdef.ir.diagnostic.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The entries of all loaded dialects, as the processor has written them for the terminal. */
public final class Reference {
  private static final String RESOURCE = "META-INF/opdef/reference.txt";
  private static final Pattern ENTRY =
      Pattern.compile("\f([^\t\f]+)\t([^\t\f]+)\t([^\n]*)\n([^\f]*)");

  /** The entry of a dialect or instruction set has its own prefix for a name. */
  private record Entry(String name, String prefix, String summary, String text) {
    boolean isIntroduction() {
      return name.equals(prefix);
    }

    /** Returns the name without its sigil; for an enum that has only a Java name, with a prefix. */
    String qualifiedName() {
      String bare = name.replaceFirst("^[!#]", "");
      return bare.startsWith(prefix + ".") || isIntroduction() ? bare : prefix + "." + bare;
    }
  }

  private final List<Entry> entries;

  private Reference(List<Entry> entries) {
    this.entries = entries;
  }

  /** Reads the entries in all jars and folders that a loader sees. */
  public static Reference load(ClassLoader loader) {
    List<Entry> entries = new ArrayList<>();
    try {
      for (URL resource : Collections.list(loader.getResources(RESOURCE))) {
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
          ENTRY
              .matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
              .results()
              .forEach(
                  found ->
                      entries.add(
                          new Entry(
                              found.group(1), found.group(2), found.group(3), found.group(4))));
        }
      }
    } catch (IOException e) {
      throw CommandException.cannot("read the reference", e);
    }
    return new Reference(entries.stream().distinct().toList());
  }

  /** Returns whether a dialect or an entry has this name today. */
  public boolean has(String name) {
    return entries.stream().anyMatch(entry -> entry.qualifiedName().equals(name));
  }

  /** Returns the names and summaries of all dialects and their entries. */
  public String listAll() {
    return entries.stream()
        .map(Entry::prefix)
        .distinct()
        .sorted()
        .map(prefix -> prefix + "\n" + list(entry -> entry.prefix().equals(prefix)))
        .collect(Collectors.joining("\n"));
  }

  /**
   * Returns the entries that a name stands for, or the list of those below it. A sigil, which
   * shells dislike, may be left out.
   */
  public String explain(String name) {
    String text =
        entries.stream()
            .filter(entry -> entry.name().equals(name) || entry.qualifiedName().equals(name))
            .map(entry -> (entry.name() + "\n\n" + entry.text()).stripTrailing() + "\n")
            .collect(Collectors.joining("\n"));
    String below = list(entry -> entry.qualifiedName().startsWith(name + "."));
    if (text.isEmpty() && below.isEmpty()) {
      throw CommandException.failure("nothing is named '" + name + "'" + advice(name));
    }
    return text.isEmpty() || below.isEmpty() ? text + below : text + "\n" + below;
  }

  private String advice(String name) {
    String ending = "." + name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    List<String> namesakes =
        entries.stream()
            .filter(entry -> entry.qualifiedName().toLowerCase(Locale.ROOT).endsWith(ending))
            .map(entry -> "'" + entry.name() + "'")
            .sorted()
            .toList();
    if (!namesakes.isEmpty()) {
      return "; did you mean " + String.join(" or ", namesakes) + "?";
    }
    String nearest =
        Suggestions.didYouMean(name, entries.stream().map(Entry::name).sorted().toList());
    return nearest.isEmpty() ? "; 'opdef explain' lists all names" : nearest;
  }

  private String list(Predicate<Entry> wanted) {
    List<Entry> listed =
        entries.stream()
            .filter(wanted.and(entry -> !entry.isIntroduction()))
            .sorted(Comparator.comparing(Entry::qualifiedName).thenComparing(Entry::name))
            .toList();
    int width = listed.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
    return listed.stream()
        .map(
            entry ->
                "  "
                    + entry.name()
                    + " ".repeat(width + 2 - entry.name().length())
                    + entry.summary()
                    + "\n")
        .collect(Collectors.joining());
  }
}
