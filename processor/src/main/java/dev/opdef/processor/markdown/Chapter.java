package dev.opdef.processor.markdown;

import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.emit.BuilderPlan;
import dev.opdef.processor.emit.FactoryEmitter;
import dev.opdef.processor.model.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The reference of one unit: a folder with an index and pages.
 *
 * @param folder its name, which no other unit has
 */
record Chapter(Unit unit, String folder, List<Page> pages) {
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
    return new Chapter(unit, folderOf(unit), List.copyOf(pages));
  }

  /** Returns whether the unit adds to a dialect or instruction set that another jar declares. */
  static boolean isAddition(Unit unit) {
    return unit.namespace().homePackage().isEmpty();
  }

  private static String folderOf(Unit unit) {
    return isAddition(unit) ? unit.prefix() + "-" + unit.packageName() : unit.prefix();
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
    return isAddition(unit) ? List.of() : Prose.parts(unit.namespace().doc());
  }

  /** Returns one line that says what the unit is. */
  String summary() {
    return isAddition(unit)
        ? "What the package " + unit.packageName() + " adds."
        : PlainText.line(Prose.summary(unit.namespace().doc()));
  }

  /** Returns the heading of a page, which has no anchor in common with an entry. */
  String heading(Page page) {
    return Markdown.code(unit.prefix()) + ": " + Markdown.escape(PlainText.oneLine(page.title()));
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
