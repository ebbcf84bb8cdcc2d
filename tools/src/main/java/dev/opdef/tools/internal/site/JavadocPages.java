package dev.opdef.tools.internal.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The pages in a folder of Javadoc, as links from the site's folder. */
public final class JavadocPages {
  public static final JavadocPages NONE = new JavadocPages(Map.of());

  private static final String EXTENSION = ".html";

  private final Map<String, String> links;

  private JavadocPages(Map<String, String> links) {
    this.links = links;
  }

  /** Finds the pages below {@code javadoc}, where a module's name may precede the packages. */
  public static JavadocPages find(Path javadoc, Path site) throws IOException {
    Path root = javadoc.toAbsolutePath().normalize();
    String start = wayTo(root, site.toAbsolutePath().normalize());
    Map<String, String> links = new HashMap<>();
    for (Path page : pagesBelow(root)) {
      URI path = root.toUri().relativize(page.toUri());
      String name = path.getPath().substring(0, path.getPath().length() - EXTENSION.length());
      links.put(name.replace('/', '.'), start + path.toASCIIString());
      links.putIfAbsent(
          name.substring(name.indexOf('/') + 1).replace('/', '.'), start + path.toASCIIString());
    }
    if (!links.containsKey("index")) {
      throw new IOException(javadoc + " is no folder of Javadoc: it has no index.html");
    }
    return new JavadocPages(links);
  }

  private static String wayTo(Path folder, Path from) throws IOException {
    URI target = folder.toUri();
    String up = "";
    for (Path common = from; common != null; common = common.getParent(), up += "../") {
      if (folder.startsWith(common)) {
        return up + common.toUri().relativize(target).toASCIIString().replace(":", "%3A");
      }
    }
    throw new IOException("no relative link leads from " + from + " to " + folder);
  }

  private static List<Path> pagesBelow(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve("."))) {
      return files.filter(file -> file.toString().endsWith(EXTENSION)).sorted().toList();
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  Optional<String> index() {
    return of("index");
  }

  Optional<String> of(String javaType) {
    return Optional.ofNullable(links.get(javaType));
  }
}
