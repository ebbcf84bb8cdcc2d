package dev.opdef.tools.internal.reference;

import dev.opdef.ir.internal.reference.Kind;
import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * What one jar says of a dialect or an instruction set, or of passes that belong to none.
 *
 * @param folder a file name for it
 * @param home whether it declares the dialect, rather than adding to it
 * @param content its long texts, which are read only when they are needed
 */
public record Chapter(
    String name, String folder, boolean home, String summary, List<Page> pages, Content content) {

  /** A group of entries. {@code file} is a file name for it, without an extension. */
  public record Page(String title, String file, Kind kind, List<Entry> entries) {}

  /** One declaration. No other on its page has its {@code anchor}. */
  public record Entry(String name, String anchor, Origin origin, List<Span> summary) {}

  /** The long texts of a jar. */
  public interface Content {
    /** Returns the text under each of the keys that has one. */
    Map<String, List<Part>> read(Set<String> keys) throws IOException;
  }

  /** Returns the key of the text that opens it. */
  public String introductionKey() {
    return folder;
  }

  /** Returns the key of the text that follows the list of its entries. */
  public String overviewKey() {
    return folder + "/";
  }

  /** Returns the key of an entry's text. */
  public String keyOf(Entry entry) {
    return folder + "/" + entry.origin().javaType();
  }

  /** Returns the entries of all its pages. */
  public List<Entry> entries() {
    return pages.stream().flatMap(page -> page.entries().stream()).toList();
  }

  List<Page> pagesWith(BiPredicate<Kind, Entry> wanted) {
    return pages.stream()
        .map(
            page ->
                new Page(
                    page.title(),
                    page.file(),
                    page.kind(),
                    page.entries().stream()
                        .filter(each -> wanted.test(page.kind(), each))
                        .toList()))
        .filter(page -> !page.entries().isEmpty())
        .toList();
  }
}
