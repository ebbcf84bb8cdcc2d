package dev.opdef.tools;

import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.tools.internal.reference.Chapter;
import dev.opdef.tools.internal.reference.Chapters;
import dev.opdef.tools.internal.site.JavadocPages;
import dev.opdef.tools.internal.site.Site;
import dev.opdef.tools.internal.site.SiteFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * The reference of compiled dialects as static HTML, which needs no server and no network.
 *
 * <pre>{@code
 * ReferenceSite.of(loader).only(List.of("toy")).withTitle("Toy").writeTo(Path.of("site"));
 * }</pre>
 */
public final class ReferenceSite {
  private final List<Chapter> chapters;
  private final String title;
  private final Optional<Path> javadoc;

  private ReferenceSite(List<Chapter> chapters, String title, Optional<Path> javadoc) {
    this.chapters = chapters;
    this.title = title;
    this.javadoc = javadoc;
  }

  /**
   * Returns the site of all dialects and passes that a loader sees.
   *
   * @throws IOException if a jar's description is damaged, or from a newer opdef
   * @throws IllegalStateException if the dialects cannot be loaded together
   */
  public static ReferenceSite of(ClassLoader loader) throws IOException {
    List<Chapter> chapters = Chapters.load(loader, Context.withDialects(loader));
    return new ReferenceSite(chapters, "Reference", Optional.empty());
  }

  /**
   * Returns the site of some dialects alone, with their instruction sets and passes. Passes that
   * belong to no dialect go by the name of their package.
   *
   * @throws NoSuchElementException if a name is unknown
   */
  public ReferenceSite only(Collection<String> dialects) {
    for (String name : dialects) {
      if (chapters.stream().noneMatch(chapter -> belongsTo(chapter, name))) {
        List<String> known = chapters.stream().map(Chapter::name).sorted().toList();
        throw new NoSuchElementException(
            "no dialect is named '" + name + "'" + Suggestions.didYouMean(name, known));
      }
    }
    List<Chapter> chosen =
        chapters.stream()
            .filter(chapter -> dialects.stream().anyMatch(name -> belongsTo(chapter, name)))
            .toList();
    return new ReferenceSite(chosen, title, javadoc);
  }

  private static boolean belongsTo(Chapter chapter, String dialect) {
    return (chapter.name() + ".").startsWith(dialect + ".");
  }

  /** Returns this site under another title than "Reference". */
  public ReferenceSite withTitle(String title) {
    return new ReferenceSite(chapters, title, javadoc);
  }

  /**
   * Returns this site with a link from each entry to its page in or below a folder of Javadoc. The
   * links are relative, so the two folders must be moved together.
   */
  public ReferenceSite withJavadoc(Path folder) {
    return new ReferenceSite(chapters, title, Optional.of(folder));
  }

  /**
   * Writes the site, and removes the pages that an earlier one has left in the folder.
   *
   * @throws IOException also if another file is in the way, and then nothing has changed
   */
  public void writeTo(Path folder) throws IOException {
    JavadocPages pages =
        javadoc.isPresent() ? JavadocPages.find(javadoc.get(), folder) : JavadocPages.NONE;
    new SiteFolder(folder).write(new Site(title, chapters, pages).files());
  }
}
