package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.Statement;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Sorts what traits and Javadoc state about a declaration into titled lists. */
final class RuleLists {
  private static final Pattern PLAIN_START = Pattern.compile("[a-z]+[ ,-].*", Pattern.DOTALL);

  private final Map<String, Set<List<Part>>> sections = new LinkedHashMap<>();
  private final Entry.Draft entry;

  RuleLists(List<TraitModel> traits, List<Statement> statements, Entry.Draft entry) {
    this.entry = entry;
    section(Statement.MEANING);
    section(Statement.RULES);
    section(Statement.UNDEFINED);
    boolean isPure = traits.stream().anyMatch(trait -> trait.is(Pure.class));
    List<ClassName> covered = statements.stream().flatMap(each -> each.covered().stream()).toList();
    traits.stream()
        .filter(trait -> !(isPure && isPartOfPure(trait)))
        .filter(trait -> !covered.contains(trait.annotation()))
        .forEach(this::add);
    for (Statement statement : statements) {
      List<Part> parts =
          statement.isJavadoc() ? Prose.parts(statement.text()) : paragraphs(statement.text());
      section(statement.section()).addAll(items(parts));
    }
  }

  private static boolean isPartOfPure(TraitModel trait) {
    return trait.is(NoMemoryEffect.class) || trait.is(AlwaysSpeculatable.class);
  }

  private Set<List<Part>> section(String title) {
    return sections.computeIfAbsent(
        title.isBlank() ? Statement.RULES : title, key -> new LinkedHashSet<>());
  }

  private void add(TraitModel trait) {
    if (trait.listing() instanceof TraitModel.Item item) {
      // A property is what a program asks an op about, so it has the name to ask by.
      Wording line =
          item.section().equals(Statement.PROPERTIES)
              ? Wording.joined(
                  ": ", List.of(Wording.code(trait.annotation().simpleName()), item.words()))
              : item.words();
      List<Span> spans = entry.say(line);
      section(item.section())
          .add(
              List.of(
                  new Part.Paragraph(
                      item.section().equals(Statement.PROPERTIES) ? spans : sentence(spans))));
    }
  }

  /** Returns a clause with a capital, unless it starts with a name, and with a full stop. */
  static List<Span> sentence(List<Span> clause) {
    List<Span> spans = new ArrayList<>(clause);
    if (!spans.isEmpty()
        && spans.get(0) instanceof Span.Words first
        && PLAIN_START.matcher(first.text()).matches()) {
      spans.set(0, new Span.Words(Names.capitalized(first.text())));
    }
    if (!PlainText.line(spans).matches("(?s).*[.:]")) {
      spans.add(new Span.Words("."));
    }
    return spans;
  }

  private static List<Part> paragraphs(String text) {
    List<Part> parts = new ArrayList<>();
    for (String paragraph : text.split("\\n[ \\t]*\\n", -1)) {
      if (paragraph.isBlank()) {
        continue;
      }
      parts.add(
          paragraph.startsWith(" ")
              ? new Part.Listing("text", paragraph.stripTrailing().stripIndent())
              : new Part.Paragraph(sentence(Span.withCode(PlainText.oneLine(paragraph)))));
    }
    return parts;
  }

  /** A paragraph is an item, with any listing after it, and any list that it announces. */
  private static List<List<Part>> items(List<Part> parts) {
    List<List<Part>> items = new ArrayList<>();
    boolean announced = false;
    for (Part part : parts) {
      if (part instanceof Part.Items list && !announced) {
        list.items().forEach(item -> items.add(new ArrayList<>(item)));
      } else if (part instanceof Part.Paragraph || items.isEmpty()) {
        items.add(new ArrayList<>(List.of(part)));
      } else {
        items.get(items.size() - 1).add(part);
      }
      announced =
          part instanceof Part.Paragraph paragraph
              && PlainText.line(paragraph.content()).endsWith(":");
    }
    return items;
  }

  /** Takes the list that has some title out of those that {@link #addRest} adds. */
  List<List<Part>> take(String title) {
    List<List<Part>> items = List.copyOf(section(title));
    sections.remove(title);
    return items;
  }

  void addRest() {
    sections.forEach((title, items) -> entry.list(title, List.copyOf(items)));
  }
}
