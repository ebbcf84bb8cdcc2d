package dev.opdef.tools.internal.site;

import dev.opdef.tools.internal.reference.Chapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where each chapter, page and entry is, as a path from the site's folder. */
final class SiteMap {
  static final String INDEX = "index.html";

  /** A chapter in its place. */
  record Folder(String name, Chapter chapter) {
    String index() {
      return name + "/" + INDEX;
    }

    String pathOf(Chapter.Page page) {
      String path = name + "/" + page.file() + ".html";
      return path.equals(index()) ? name + "/index_.html" : path;
    }

    String pathOf(Chapter.Page page, Chapter.Entry entry) {
      return pathOf(page) + "#" + entry.anchor();
    }

    /** Several chapters may add to one dialect, but each has a folder of its own. */
    String title() {
      return chapter.home() ? chapter.name() : name;
    }
  }

  private final List<Folder> folders = new ArrayList<>();
  private final Map<String, String> byJavaType = new HashMap<>();
  private final Map<List<String>, String> byFolderAndJavaType = new HashMap<>();
  private final Map<String, String> byName = new HashMap<>();

  SiteMap(List<Chapter> chapters) {
    // Some file systems ignore case.
    Set<String> taken = new HashSet<>();
    Comparator<Chapter> order =
        Comparator.comparing(Chapter::folder).thenComparing(chapter -> !chapter.home());
    for (Chapter chapter : chapters.stream().sorted(order).toList()) {
      String name = chapter.folder();
      for (int repeat = 2; !taken.add(name.toLowerCase(Locale.ROOT)); repeat++) {
        name = chapter.folder() + "-" + repeat;
      }
      add(new Folder(name, chapter));
    }
  }

  private void add(Folder folder) {
    folders.add(folder);
    for (Chapter.Page page : folder.chapter().pages()) {
      for (Chapter.Entry entry : page.entries()) {
        String path = folder.pathOf(page, entry);
        byJavaType.putIfAbsent(entry.origin().javaType(), path);
        byFolderAndJavaType.put(List.of(folder.name(), entry.origin().javaType()), path);
        byName.putIfAbsent(entry.name(), path);
      }
    }
  }

  List<Folder> folders() {
    return folders;
  }

  /** Returns the entry of a declaration, in the folder {@code near} if that has one. */
  Optional<String> ofJavaType(String javaType, String near) {
    return Optional.ofNullable(
        byFolderAndJavaType.getOrDefault(List.of(near, javaType), byJavaType.get(javaType)));
  }

  /** Returns the entry of what text calls {@code name}. */
  Optional<String> ofName(String name) {
    return Optional.ofNullable(byName.get(name));
  }
}
