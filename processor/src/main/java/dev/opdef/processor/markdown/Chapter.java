package dev.opdef.processor.markdown;

import com.palantir.javapoet.TypeSpec;
import dev.opdef.ir.internal.reference.Kind;
import dev.opdef.ir.internal.reference.Markdown;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.emit.BuilderPlan;
import dev.opdef.processor.emit.FactoryEmitter;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.PassModel;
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
import java.util.stream.Stream;

/**
 * The reference of one unit with its passes, or of passes alone: a folder with an index and pages.
 *
 * @param name what its headings call it
 * @param folder its name, which no other chapter has
 * @param doc the Javadoc that opens its index; absent if another jar has that
 * @param summary one line that says what it is
 * @param guide what holds for all its entries
 * @param support the table of what its ops support
 */
record Chapter(
    String name,
    String folder,
    Optional<String> doc,
    String summary,
    List<Part> guide,
    List<Part> support,
    List<Page> pages) {
  /** What the folder of each chapter of passes alone starts with. */
  static final String PASSES_FOLDER = "passes-";

  /** The heading of the table of what its ops support. */
  static final String SUPPORT = "What the ops support";

  /** One file of entries. */
  record Page(String title, String file, Kind kind, List<Entry> entries) {}

  private static final Set<String> RESERVED =
      Set.of(
          "readme",
          "types",
          "attributes",
          "enums",
          "constraints",
          "earlier-forms",
          "rewrites",
          "passes",
          "rule-sets");

  /** Returns the chapter of a unit, whose ops some {@code passes} may lower. */
  static Chapter of(Unit unit, List<PassModel> passes) {
    Map<String, Page> groups = new TreeMap<>();
    for (BuilderPlan plan : BuilderPlan.of(unit)) {
      String title = plan.op().group().orElse("Ops");
      groups
          .computeIfAbsent(
              fileOfGroup(title), file -> new Page(title, file, Kind.OP, new ArrayList<>()))
          .entries()
          .add(OpEntries.of(plan));
    }
    List<Page> pages = new ArrayList<>(groups.values());
    pages.add(new Page("Types", "types.md", Kind.TYPE, parameterized(unit, true)));
    pages.add(new Page("Attributes", "attributes.md", Kind.ATTRIBUTE, parameterized(unit, false)));
    pages.add(
        new Page(
            "Enums", "enums.md", Kind.ENUM, unit.enums().stream().map(ValueEntries::of).toList()));
    pages.add(new Page("Constraints", "constraints.md", Kind.CONSTRAINT, definitions(pages)));
    pages.add(
        new Page(
            "Earlier forms", "earlier-forms.md", Kind.EARLIER_FORM, FormEntries.of(unit.ops())));
    pages.add(rewrites(RuleEntries.ofOps(unit.ops())));
    pages.removeIf(page -> page.entries().isEmpty());
    List<Part> guide = Guide.of(unit, Prose.parts(unit.namespace().doc()));
    List<Part> support = SupportTable.of(unit.ops(), passes);
    String prefix = unit.prefix();
    if (unit.namespace().homePackage().isEmpty()) {
      // It adds to a dialect or an instruction set that another jar declares.
      String summary = "What the package " + unit.packageName() + " adds.";
      return new Chapter(
          prefix,
          prefix + "-" + unit.packageName(),
          Optional.empty(),
          summary,
          guide,
          support,
          pages);
    }
    String doc = unit.namespace().doc();
    return new Chapter(
        prefix,
        prefix,
        Optional.of(doc),
        PlainText.line(Prose.summary(doc)),
        guide,
        support,
        pages);
  }

  /** Returns an empty chapter, for the passes of a package that belongs to no dialect. */
  static Chapter ofPackage(String packageName) {
    String name = packageName.isEmpty() ? "unnamed" : packageName;
    return new Chapter(
        name, PASSES_FOLDER + name, Optional.empty(), "", List.of(), List.of(), List.of());
  }

  /** Returns this chapter with a page for some passes, and with some sets and their rules. */
  Chapter with(List<Entry> passes, List<Entry> ruleSets, List<Entry> rulesOfSets) {
    List<Page> more = new ArrayList<>();
    List<Entry> rules = new ArrayList<>();
    for (Page page : pages) {
      if (page.kind() == Kind.RULE) {
        rules.addAll(page.entries());
      } else {
        more.add(page);
      }
    }
    rules.addAll(rulesOfSets);
    more.add(rewrites(rules));
    more.add(new Page("Passes", "passes.md", Kind.PASS, passes));
    more.add(new Page("Rule sets", "rule-sets.md", Kind.RULE_SET, ruleSets));
    more.removeIf(page -> page.entries().isEmpty());
    return new Chapter(name, folder, doc, summary, guide, support, more);
  }

  private static Page rewrites(List<Entry> rules) {
    return new Page("Rewrites", "rewrites.md", Kind.RULE, rules);
  }

  /** Returns an entry for each short name on some pages, unless it is that of one of theirs. */
  private static List<Entry> definitions(List<Page> pages) {
    List<Entry> entries = pages.stream().flatMap(page -> page.entries().stream()).toList();
    Set<String> defined = new HashSet<>();
    entries.forEach(entry -> defined.add(entry.origin().javaType()));
    return entries.stream()
        .flatMap(entry -> entry.terms().stream())
        .filter(term -> defined.add(term.declaration().canonicalName()))
        .map(Entry::of)
        .sorted(Comparator.comparing(Entry::name))
        .toList();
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

  /** Returns what is declared in it. Its other entries may stand in other chapters as well. */
  Stream<Declaration> declarations() {
    return pages.stream()
        .flatMap(page -> page.entries().stream())
        .flatMap(entry -> entry.declaration().stream());
  }

  /** Returns what opens its index. */
  List<Part> introduction() {
    List<Part> parts = new ArrayList<>(doc.map(Prose::parts).orElse(List.of()));
    if (parts.isEmpty()) {
      parts.add(Part.Paragraph.of(new Span.Words(summary.isEmpty() ? "Its entries." : summary)));
    }
    parts.addAll(guide);
    return parts;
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
        links.put(entry.origin().javaType(), page.file() + "#" + anchor);
      }
    }
    return links;
  }

  /** Returns the anchor that GitHub gives a heading. */
  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-');
  }
}
