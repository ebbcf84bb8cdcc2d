package dev.opdef.processor.markdown;

import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.emit.BuilderPlan;
import dev.opdef.processor.emit.FactoryEmitter;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.model.RuleGroup;
import dev.opdef.processor.model.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The reference of one unit, or of the passes of one package: a folder with an index and pages.
 *
 * @param name what its headings call it
 * @param prefix under which {@code opdef explain} lists its entries
 * @param folder its name, which no other chapter has
 * @param doc the Javadoc that opens its index; absent if another jar has that
 * @param summary one line that says what it is
 */
record Chapter(
    String name,
    String prefix,
    String folder,
    Optional<String> doc,
    String summary,
    List<Page> pages) {
  /** What the folder of each chapter of passes starts with. */
  static final String PASSES_FOLDER = "passes-";

  /** One file of entries. */
  record Page(String title, String file, List<Entry> entries) {}

  private static final Set<String> RESERVED = Set.of("readme", "types", "attributes", "enums");

  static Chapter of(Unit unit) {
    Map<String, Page> groups = new TreeMap<>();
    for (BuilderPlan plan : BuilderPlan.of(unit)) {
      String title = plan.op().group().orElse("Ops");
      groups
          .computeIfAbsent(fileOfGroup(title), file -> new Page(title, file, new ArrayList<>()))
          .entries()
          .add(OpEntries.of(plan));
    }
    List<Page> pages = new ArrayList<>(groups.values());
    pages.add(new Page("Types", "types.md", parameterized(unit, true)));
    pages.add(new Page("Attributes", "attributes.md", parameterized(unit, false)));
    pages.add(new Page("Enums", "enums.md", unit.enums().stream().map(ValueEntries::of).toList()));
    pages.removeIf(page -> page.entries().isEmpty());
    String prefix = unit.prefix();
    if (unit.namespace().homePackage().isEmpty()) {
      // It adds to a dialect or an instruction set that another jar declares.
      String summary = "What the package " + unit.packageName() + " adds.";
      return new Chapter(
          prefix, prefix, prefix + "-" + unit.packageName(), Optional.empty(), summary, pages);
    }
    String doc = unit.namespace().doc();
    return new Chapter(
        prefix, prefix, prefix, Optional.of(doc), PlainText.line(Prose.summary(doc)), pages);
  }

  /** Returns the chapter of those among some passes and sets of rules that are in one package. */
  static Chapter ofPasses(String packageName, List<PassModel> passes, List<RuleGroup> ruleSets) {
    List<Entry> flags = inPackage(packageName, passes.stream().map(PassEntries::of));
    List<Entry> sets = inPackage(packageName, ruleSets.stream().map(RuleEntries::of));
    String name = packageName.isEmpty() ? "unnamed" : packageName;
    return new Chapter(
        name,
        "passes",
        PASSES_FOLDER + name,
        Optional.empty(),
        (naming("flags", flags) + naming("rule sets", sets)).strip(),
        Stream.of(
                new Page("Passes", "passes.md", flags), new Page("Rule sets", "rule-sets.md", sets))
            .filter(page -> !page.entries().isEmpty())
            .toList());
  }

  private static List<Entry> inPackage(String packageName, Stream<Entry> entries) {
    return entries
        .filter(entry -> entry.declaration().type().packageName().equals(packageName))
        .sorted(Comparator.comparing(Entry::name))
        .toList();
  }

  private static String naming(String sort, List<Entry> entries) {
    return entries.isEmpty()
        ? ""
        : entries.stream()
            .map(Entry::name)
            .collect(Collectors.joining(", ", "The " + sort + " ", ". "));
  }

  private static String fileOfGroup(String title) {
    String stem =
        title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    return (RESERVED.contains(stem) ? stem + "-ops" : stem.isEmpty() ? "ops" : stem) + ".md";
  }

  private static List<Entry> parameterized(Unit unit, boolean types) {
    List<TypeSpec> factories = FactoryEmitter.emit(unit);
    return unit.parameterized().stream()
        .filter(model -> model.isType() == types)
        .map(model -> ValueEntries.of(model, factories))
        .toList();
  }

  /** Returns what opens its index. */
  List<Part> introduction() {
    return doc.map(Prose::parts).orElse(List.of());
  }

  /** Returns the heading of a page, which has no anchor in common with an entry. */
  String heading(Page page) {
    return Markdown.code(name) + ": " + Markdown.escape(PlainText.oneLine(page.title()));
  }

  /** Returns the link to each entry from within the folder, by the name of its Java type. */
  Map<String, String> links() {
    Map<String, String> links = new HashMap<>();
    for (Page page : pages) {
      Set<String> taken = new HashSet<>(Set.of(anchor(heading(page))));
      for (Entry entry : page.entries()) {
        String anchor = anchor(entry.name());
        for (int repeat = 1; !taken.add(anchor); repeat++) {
          anchor = anchor(entry.name()) + "-" + repeat;
        }
        links.put(entry.declaration().type().canonicalName(), page.file() + "#" + anchor);
      }
    }
    return links;
  }

  /** Returns the anchor that GitHub gives a heading. */
  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-');
  }
}
