package dev.opdef.cli.explain;

import dev.opdef.cli.call.CommandException;
import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

    boolean isOp() {
      return name.startsWith(prefix + ".");
    }

    /** A pass goes by its flag, with or without the dashes. */
    boolean isCalled(String asked) {
      return name.equals(asked) || name.equals("--" + asked) || qualifiedName().equals(asked);
    }

    /** An op's entry ends in the name of the interface that declares it. */
    boolean isSuperseded(Context context) {
      return isOp()
          && context
              .op(name)
              .filter(op -> text.contains(op.javaType().getCanonicalName()))
              .isEmpty();
    }

    /** Returns the name without its sigil; for an enum that has only a Java name, with a prefix. */
    String qualifiedName() {
      String bare = name.replaceFirst("^([!#]|--)", "");
      return bare.startsWith(prefix + ".") || isIntroduction() ? bare : prefix + "." + bare;
    }
  }

  private final List<Entry> entries;

  private Reference(List<Entry> entries) {
    this.entries = entries;
  }

  /** Reads the entries in all jars and folders that a loader sees, but for the superseded ones. */
  public static Reference load(ClassLoader loader, Context context) {
    Map<String, List<List<Entry>>> shares = new LinkedHashMap<>();
    try {
      for (URL resource : Collections.list(loader.getResources(RESOURCE))) {
        read(resource).stream()
            .collect(Collectors.groupingBy(Entry::prefix))
            .forEach(
                (prefix, share) ->
                    shares.computeIfAbsent(prefix, key -> new ArrayList<>()).add(share));
      }
    } catch (IOException e) {
      throw CommandException.cannot("read the reference", e);
    }
    List<Entry> entries = new ArrayList<>();
    for (List<List<Entry>> rivals : shares.values()) {
      rivals.forEach(share -> entries.addAll(rivals.size() == 1 ? share : inForce(share, context)));
    }
    return new Reference(entries.stream().distinct().toList());
  }

  private static List<Entry> read(URL resource) throws IOException {
    URLConnection connection = resource.openConnection();
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      return ENTRY
          .matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
          .results()
          .map(found -> new Entry(found.group(1), found.group(2), found.group(3), found.group(4)))
          .toList();
    }
  }

  /** Returns what is left of one jar's share of a dialect: nothing, if it has lost all its ops. */
  private static List<Entry> inForce(List<Entry> share, Context context) {
    List<Entry> left = share.stream().filter(entry -> !entry.isSuperseded(context)).toList();
    return left.size() < share.size() && left.stream().noneMatch(Entry::isOp) ? List.of() : left;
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
            .filter(entry -> entry.isCalled(name))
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
