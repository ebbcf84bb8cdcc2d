package dev.opdef.tools.internal.reference;

import static dev.opdef.tools.internal.reference.ContentReader.field;
import static dev.opdef.tools.internal.reference.ContentReader.list;
import static dev.opdef.tools.internal.reference.ContentReader.string;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.MalformedJsonException;
import dev.opdef.ir.internal.reference.Description;
import dev.opdef.ir.internal.reference.Kind;
import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one {@link Description}, no further than is needed. */
final class DescriptionReader implements Chapter.Content {
  /** What stays within its folder, and means the same in a path and in a URL. */
  private static final Pattern FILE_NAME = Pattern.compile("(?!\\.)[^/\\\\:*?\"<>|#%\\s\\p{Cc}]+");

  private final URL resource;

  private interface Section<T> {
    T read(JsonReader json) throws IOException;
  }

  DescriptionReader(URL resource) {
    this.resource = resource;
  }

  List<Chapter> chapters() throws IOException {
    int version = section("version", JsonReader::nextInt);
    if (version > Description.VERSION) {
      throw new IOException(
          "%s is of version %d, and this opdef reads up to %d; use a newer opdef"
              .formatted(resource, version, Description.VERSION));
    }
    return section("chapters", json -> list(JsonParser.parseReader(json), this::chapter));
  }

  @Override
  public Map<String, List<Part>> read(Set<String> keys) throws IOException {
    return section(
        "content",
        json -> {
          Map<String, List<Part>> texts = new HashMap<>();
          json.beginObject();
          while (texts.size() < keys.size() && json.hasNext()) {
            String key = json.nextName();
            if (keys.contains(key)) {
              texts.put(key, ContentReader.parts(JsonParser.parseReader(json)));
            } else {
              json.skipValue();
            }
          }
          return texts;
        });
  }

  private <T> T section(String key, Section<T> section) throws IOException {
    try (JsonReader json =
        new JsonReader(new InputStreamReader(Chapters.open(resource), StandardCharsets.UTF_8))) {
      json.beginObject();
      while (!json.nextName().equals(key)) {
        json.skipValue();
      }
      return section.read(json);
    } catch (MalformedJsonException
        | EOFException
        | JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException e) {
      throw new IOException(resource + " is damaged in its '" + key + "'; compile it again", e);
    }
  }

  private Chapter chapter(JsonElement chapter) {
    return new Chapter(
        string(chapter, "name"),
        fileName(string(chapter, "folder")),
        field(chapter, "home").getAsBoolean(),
        string(chapter, "summary"),
        list(field(chapter, "pages"), DescriptionReader::page),
        this);
  }

  private static Chapter.Page page(JsonElement page) {
    String noun = string(page, "kind");
    return new Chapter.Page(
        string(page, "title"),
        fileName(string(page, "file")),
        Stream.of(Kind.values())
            .filter(kind -> kind.noun().equals(noun))
            .findFirst()
            .orElseThrow(() -> new JsonParseException("no kind: " + noun)),
        list(field(page, "entries"), DescriptionReader::entry));
  }

  private static Chapter.Entry entry(JsonElement entry) {
    Optional<String> specification =
        Optional.ofNullable(entry.getAsJsonObject().get("specification"))
            .map(JsonElement::getAsString);
    return new Chapter.Entry(
        string(entry, "name"),
        string(entry, "anchor"),
        new Origin(string(entry, "javaType"), specification),
        ContentReader.spans(field(entry, "summary")));
  }

  private static String fileName(String name) {
    if (!FILE_NAME.matcher(name).matches()) {
      throw new JsonParseException("no file name: " + name);
    }
    return name;
  }
}
