package dev.opdef.tools.internal.reference;

import dev.opdef.ir.internal.reference.Kind;
import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the plain text that the processor of release 0.1.0 wrote in place of a description. */
final class TextDescription {
  static final String RESOURCE = "META-INF/opdef/reference.txt";

  /** All but a dialect's own entry end with their Java type. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "\f([^\t\f]+)\t([\\w$][\\w$.]*)\t([^\n]*)\n([^\f]*?)"
              + "(?:\n\nDeclared by\\s(\\S+)\\.(?:\\sSee\\sthe\\sspecification\\s<([^\f]*)>\\.)?)?"
              + "\n(?=\f|\\z)");

  private TextDescription() {}

  static List<Chapter> chapters(URL resource) throws IOException {
    Map<String, List<MatchResult>> byPrefix = new LinkedHashMap<>();
    try (InputStream in = Chapters.open(resource)) {
      ENTRY
          .matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
          .results()
          .forEach(
              found ->
                  byPrefix.computeIfAbsent(found.group(2), key -> new ArrayList<>()).add(found));
    }
    return byPrefix.entrySet().stream()
        .map(each -> chapter(each.getKey(), each.getValue()))
        .toList();
  }

  private static Chapter chapter(String prefix, List<MatchResult> matches) {
    Map<String, List<Part>> texts = new HashMap<>();
    Map<Kind, Chapter.Page> pages = new LinkedHashMap<>();
    String summary = "";
    for (MatchResult found : matches) {
      String name = found.group(1);
      String type = found.group(5);
      texts.put(
          type == null ? prefix : prefix + "/" + type,
          List.of(new Part.Listing("text", found.group(4))));
      if (type == null) {
        summary = found.group(3);
      } else {
        Origin origin = new Origin(type, Optional.ofNullable(found.group(6)));
        pages
            .computeIfAbsent(kindOf(name, prefix), TextDescription::emptyPage)
            .entries()
            .add(new Chapter.Entry(name, type, origin, List.of(new Span.Words(found.group(3)))));
      }
    }
    boolean home = texts.containsKey(prefix);
    return new Chapter(prefix, prefix, home, summary, List.copyOf(pages.values()), keys -> texts);
  }

  private static Kind kindOf(String name, String prefix) {
    return switch (name.charAt(0)) {
      case '!' -> Kind.TYPE;
      case '#' -> Kind.ATTRIBUTE;
      default -> name.startsWith(prefix + ".") ? Kind.OP : Kind.ENUM;
    };
  }

  private static Chapter.Page emptyPage(Kind kind) {
    String plural = kind.noun() + "s";
    return new Chapter.Page("All " + plural, plural, kind, new ArrayList<>());
  }
}
