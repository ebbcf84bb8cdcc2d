package dev.opdef.cli;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the links of Markdown files as GitHub would. */
final class Links {
  private static final Pattern FENCED = Pattern.compile("(?ms)^ *(`{3,})\\w*$.*?^ *\\1$");
  private static final Pattern CODE = Pattern.compile("(?<![\\\\`])(`+).+?\\1");
  private static final Pattern LINK = Pattern.compile("(?<!\\\\)]\\(([^ )]*)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  private final Map<Path, Set<String>> anchors = new HashMap<>();
  private final List<String> broken = new ArrayList<>();
  private int followed;

  /** Follows all links below a folder, but none to the web. */
  Links(Path folder) throws IOException {
    for (Path page : Folders.files(folder)) {
      Matcher link = LINK.matcher(CODE.matcher(prose(page)).replaceAll(""));
      while (link.find()) {
        if (!link.group(1).contains("://")) {
          follow(page, link.group(1));
        }
      }
    }
  }

  List<String> broken() {
    return broken;
  }

  int followed() {
    return followed;
  }

  private void follow(Path page, String link) throws IOException {
    followed++;
    String[] parts = link.replace("%20", " ").split("#", 2);
    Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]).normalize();
    if (!Files.exists(target) || (parts.length > 1 && !anchorsOf(target).contains(parts[1]))) {
      broken.add(page + ": " + link);
    }
  }

  private Set<String> anchorsOf(Path page) throws IOException {
    if (!anchors.containsKey(page)) {
      Set<String> found = new HashSet<>();
      Matcher heading = HEADING.matcher(prose(page));
      while (heading.find()) {
        String slug =
            heading.group(1).toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
        int repeats = 0;
        while (!found.add(repeats == 0 ? slug : slug + "-" + repeats)) {
          repeats++;
        }
      }
      anchors.put(page, found);
    }
    return anchors.get(page);
  }

  private static String prose(Path page) throws IOException {
    return FENCED.matcher(Files.readString(page)).replaceAll("");
  }
}
