package dev.opdef.tools;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.tools.internal.reference.Chapter;
import dev.opdef.tools.internal.reference.Chapters;
import dev.opdef.tools.internal.reference.Definitions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The reference of compiled dialects as plain text, which {@code opdef explain} shows. */
public final class ReferenceText {
  private static final String PASSES = "passes";
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

  /**
   * An entry, or the introduction of a chapter, which has no origin.
   *
   * @param prefix under which it is listed
   * @param heading what sets it apart in that list; empty for most
   * @param key that of its text in its chapter
   */
  private record Entry(
      String name,
      String prefix,
      String heading,
      List<Span> summary,
      Optional<Origin> origin,
      Chapter chapter,
      String key) {
    boolean isIntroduction() {
      return origin.isEmpty();
    }

    /** A pass goes by its flag, with or without the dashes. */
    boolean isCalled(String asked) {
      return name.equals(asked) || name.equals("--" + asked) || qualifiedName().equals(asked);
    }

    /** Returns whether that is its full Java name, or the simple one after its dialect's. */
    boolean isDeclaredAs(String asked) {
      String type = origin.map(Origin::javaType).orElse("");
      String simple = type.substring(type.lastIndexOf('.') + 1);
      return !isIntroduction() && (asked.equals(type) || asked.equals(prefix + "." + simple));
    }

    String text() throws IOException {
      List<Part> parts = chapter.content().read(Set.of(key)).getOrDefault(key, List.of());
      String body = PlainText.parts(Definitions.addedTo(parts, chapter));
      String end =
          PlainText.parts(origin.map(each -> each.line(Optional.empty())).stream().toList());
      String text = name + "\n\n" + body + "\n\n" + end;
      return CONTROL.matcher(text).replaceAll(" ").stripTrailing() + "\n";
    }

    /** Returns the name without its sigil; for an enum that has only a Java name, with a prefix. */
    String qualifiedName() {
      String bare =
          name.substring(
              name.startsWith("--") ? 2 : name.startsWith("!") || name.startsWith("#") ? 1 : 0);
      return bare.startsWith(prefix + ".") || isIntroduction() ? bare : prefix + "." + bare;
    }
  }

  private final List<Entry> entries;
  private final Context context;

  private ReferenceText(List<Entry> entries, Context context) {
    this.entries = entries;
    this.context = context;
  }

  /**
   * Reads the entries in all jars and folders that a loader sees, but for the superseded ones.
   *
   * @param context the dialects of that loader
   * @throws IOException if a jar's description is damaged, or from a newer opdef
   */
  public static ReferenceText of(ClassLoader loader, Context context) throws IOException {
    List<Chapter> chapters = Chapters.load(loader, context);
    return new ReferenceText(
        chapters.stream().flatMap(each -> entries(each).stream()).toList(), context);
  }

  private static List<Entry> entries(Chapter chapter) {
    List<Entry> entries = new ArrayList<>();
    String name = chapter.name();
    if (chapter.home()) {
      String key = chapter.introductionKey();
      entries.add(new Entry(name, name, "", List.of(), Optional.empty(), chapter, key));
    }
    for (Chapter.Page page : chapter.pages()) {
      for (Chapter.Entry entry : page.entries()) {
        entries.add(
            new Entry(
                entry.name(),
                page.kind().transforms() ? PASSES : name,
                page.kind().isDetail() ? page.title() : "",
                entry.summary(),
                Optional.of(entry.origin()),
                chapter,
                chapter.keyOf(entry)));
      }
    }
    return entries;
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
   * shells dislike, may be left out. What is no name in text may be one in Java, or one that an op
   * had before.
   *
   * @throws IOException if a jar's description is damaged
   * @throws NoSuchElementException if nothing has the name
   */
  public String explain(String asked) throws IOException {
    String name = todays(asked);
    boolean isName = entries.stream().anyMatch(entry -> entry.isCalled(name));
    Set<String> texts = new LinkedHashSet<>();
    for (Entry entry : entries) {
      if (isName ? entry.isCalled(name) : entry.isDeclaredAs(name)) {
        texts.add(entry.text());
      }
    }
    String text = String.join("\n", texts);
    String below = list(entry -> entry.qualifiedName().startsWith(name + "."));
    if (text.isEmpty() && below.isEmpty()) {
      throw new NoSuchElementException("nothing is named '" + name + "'" + advice(name));
    }
    return text.isEmpty() || below.isEmpty() ? text + below : text + "\n" + below;
  }

  private String todays(String name) {
    return entries.stream().anyMatch(entry -> entry.qualifiedName().equals(name))
        ? name
        : context.op(name).map(OpDefinition::name).orElse(name);
  }

  private String advice(String name) {
    String ending = "." + name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    List<String> namesakes =
        entries.stream()
            .filter(entry -> entry.qualifiedName().toLowerCase(Locale.ROOT).endsWith(ending))
            .map(entry -> "'" + entry.name() + "'")
            .distinct()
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
    Map<String, List<Entry>> byHeading =
        entries.stream()
            .filter(wanted.and(entry -> !entry.isIntroduction()))
            .sorted(Comparator.comparing(Entry::qualifiedName).thenComparing(Entry::name))
            .collect(Collectors.groupingBy(Entry::heading, TreeMap::new, Collectors.toList()));
    StringBuilder text = new StringBuilder();
    byHeading.forEach(
        (heading, listed) ->
            text.append(heading.isEmpty() ? "" : "\n  " + heading + ":\n").append(rows(listed)));
    return text.toString();
  }

  private static String rows(List<Entry> listed) {
    int width = listed.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
    return listed.stream()
        .map(
            entry ->
                "  "
                    + entry.name()
                    + " ".repeat(width + 2 - entry.name().length())
                    + PlainText.line(entry.summary())
                    + "\n")
        .collect(Collectors.joining());
  }
}
