package dev.opdef.tools.internal.reference;

import dev.opdef.ir.Context;
import dev.opdef.ir.internal.reference.Description;
import dev.opdef.ir.internal.reference.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the chapters of all jars and folders that a loader sees. */
public final class Chapters {
  private Chapters() {}

  /** Returns the chapters, without what {@code context} has superseded. */
  public static List<Chapter> load(ClassLoader loader, Context context) throws IOException {
    List<Chapter> all = readAll(loader);
    List<String> names = all.stream().map(Chapter::name).toList();
    List<Chapter> chapters = new ArrayList<>();
    Set<List<Chapter.Page>> seen = new HashSet<>();
    for (Chapter chapter : all) {
      boolean hasRival = Collections.frequency(names, chapter.name()) > 1;
      Chapter left = hasRival ? inForce(chapter, context) : chapter;
      if (left.pages().isEmpty() ? left.home() : !hasRival || seen.add(left.pages())) {
        chapters.add(left);
      }
    }
    return chapters;
  }

  private static List<Chapter> readAll(ClassLoader loader) throws IOException {
    List<Chapter> chapters = new ArrayList<>();
    Set<List<String>> described = new HashSet<>();
    for (URL resource : Collections.list(loader.getResources(Description.RESOURCE))) {
      for (Chapter chapter : new DescriptionReader(resource).chapters()) {
        chapters.add(chapter);
        described.add(List.of(folderOf(resource), chapter.name()));
      }
    }
    for (URL resource : Collections.list(loader.getResources(TextDescription.RESOURCE))) {
      // A folder of classes keeps the file that an earlier processor wrote there.
      TextDescription.chapters(resource).stream()
          .filter(chapter -> !described.contains(List.of(folderOf(resource), chapter.name())))
          .forEach(chapters::add);
    }
    return chapters;
  }

  private static String folderOf(URL resource) {
    return resource.getPath().substring(0, resource.getPath().lastIndexOf('/'));
  }

  /** Returns what is left of a chapter: only its passes, if it has lost all its ops. */
  private static Chapter inForce(Chapter chapter, Context context) {
    List<Chapter.Page> left =
        chapter.pagesWith((kind, entry) -> kind != Kind.OP || isLoaded(entry, context));
    boolean superseded = hasOps(chapter.pages()) && !hasOps(left);
    return new Chapter(
        chapter.name(),
        chapter.folder(),
        chapter.home() && !superseded,
        superseded ? "" : chapter.summary(),
        superseded ? chapter.pagesWith((kind, entry) -> kind.transforms()) : left,
        chapter.content());
  }

  private static boolean isLoaded(Chapter.Entry op, Context context) {
    return context
        .op(op.name())
        .filter(loaded -> op.origin().javaType().equals(loaded.javaType().getCanonicalName()))
        .isPresent();
  }

  private static boolean hasOps(List<Chapter.Page> pages) {
    return pages.stream().anyMatch(page -> page.kind() == Kind.OP);
  }

  /** Opens a resource without the cache, which would keep its jar open. */
  static InputStream open(URL resource) throws IOException {
    URLConnection connection = resource.openConnection();
    connection.setUseCaches(false);
    return connection.getInputStream();
  }
}
