package dev.opdef.tools.internal.reference;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads the text in a description. */
final class ContentReader {
  private ContentReader() {}

  static List<Part> parts(JsonElement array) {
    return list(array, element -> part(element.getAsJsonObject()));
  }

  private static Part part(JsonObject part) {
    if (part.has("paragraph")) {
      return new Part.Paragraph(spans(field(part, "paragraph")));
    } else if (part.has("label")) {
      return new Part.Label(string(part, "label"));
    } else if (part.has("listing")) {
      return new Part.Listing(string(part, "language"), string(part, "listing"));
    } else if (part.has("items")) {
      return new Part.Items(
          field(part, "numbered").getAsBoolean(), list(field(part, "items"), ContentReader::parts));
    }
    return new Part.Table(
        list(field(part, "table"), row -> new Part.Row(list(row, ContentReader::spans))));
  }

  static List<Span> spans(JsonElement array) {
    return list(array, ContentReader::span);
  }

  private static Span span(JsonElement element) {
    if (!(element instanceof JsonObject span)) {
      return new Span.Words(element.getAsString());
    } else if (span.has("code")) {
      return new Span.Code(string(span, "code"));
    } else if (span.has("formula")) {
      return new Span.Formula(string(span, "formula"));
    } else if (span.has("style")) {
      return new Span.Styled(string(span, "style"), spans(field(span, "content")));
    } else if (span.has("url")) {
      return new Span.Link(string(span, "url"), spans(field(span, "content")));
    }
    return new Span.Mention(string(span, "mention"), span(field(span, "content")));
  }

  static <T> List<T> list(JsonElement array, Function<JsonElement, T> reader) {
    List<T> items = new ArrayList<>();
    for (JsonElement item : array.getAsJsonArray()) {
      items.add(reader.apply(item));
    }
    return items;
  }

  static String string(JsonElement object, String key) {
    return field(object, key).getAsString();
  }

  static JsonElement field(JsonElement object, String key) {
    JsonElement value = object.getAsJsonObject().get(key);
    if (value == null) {
      throw new JsonParseException("no key: " + key);
    }
    return value;
  }
}
