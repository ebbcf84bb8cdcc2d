package dev.opdef.processor.markdown;

import com.google.gson.stream.JsonWriter;
import dev.opdef.ir.internal.reference.Description;
import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the {@link Description} of a compilation. */
final class DescriptionWriter {
  private final JsonWriter json;

  private interface Item<T> {
    void write(T item) throws IOException;
  }

  private DescriptionWriter(JsonWriter json) {
    this.json = json;
  }

  static String text(List<Chapter> chapters) throws IOException {
    StringWriter text = new StringWriter();
    new DescriptionWriter(new JsonWriter(text)).description(chapters);
    return text + "\n";
  }

  /** The content comes last, so that a reader who only lists names need not pass over it. */
  private void description(List<Chapter> chapters) throws IOException {
    json.beginObject();
    json.name("version").value(Description.VERSION);
    array("chapters", chapters, this::chapter);
    json.name("content").beginObject();
    for (Chapter chapter : chapters) {
      array(chapter.folder(), chapter.introduction(), this::part);
      if (!chapter.support().isEmpty()) {
        List<Part> overview = new ArrayList<>(chapter.support());
        overview.add(0, new Part.Label(Chapter.SUPPORT));
        array(chapter.folder() + "/", overview, this::part);
      }
      for (Chapter.Page page : chapter.pages()) {
        for (Entry entry : page.entries()) {
          array(chapter.folder() + "/" + entry.origin().javaType(), entry.parts(), this::part);
        }
      }
    }
    json.endObject().endObject();
  }

  private void chapter(Chapter chapter) throws IOException {
    json.beginObject();
    json.name("name").value(chapter.name());
    json.name("folder").value(chapter.folder());
    json.name("home").value(chapter.doc().isPresent());
    json.name("summary").value(chapter.summary());
    Map<String, String> links = chapter.links();
    array("pages", chapter.pages(), page -> page(page, links));
    json.endObject();
  }

  private void page(Chapter.Page page, Map<String, String> links) throws IOException {
    json.beginObject();
    json.name("title").value(page.title());
    json.name("file").value(page.file().substring(0, page.file().lastIndexOf('.')));
    json.name("kind").value(page.kind().noun());
    array("entries", page.entries(), entry -> entry(entry, links));
    json.endObject();
  }

  private void entry(Entry entry, Map<String, String> links) throws IOException {
    Origin origin = entry.origin();
    String link = links.getOrDefault(origin.javaType(), "");
    json.beginObject();
    json.name("name").value(entry.name());
    json.name("anchor").value(link.substring(link.indexOf('#') + 1));
    json.name("javaType").value(origin.javaType());
    if (origin.specification().isPresent()) {
      json.name("specification").value(origin.specification().get());
    }
    array("summary", entry.summary(), this::span);
    json.endObject();
  }

  private void part(Part part) throws IOException {
    json.beginObject();
    if (part instanceof Part.Paragraph paragraph) {
      array("paragraph", paragraph.content(), this::span);
    } else if (part instanceof Part.Label label) {
      json.name("label").value(label.text());
    } else if (part instanceof Part.Listing listing) {
      json.name("listing").value(listing.text()).name("language").value(listing.language());
    } else if (part instanceof Part.Items list) {
      array("items", list.items(), item -> array(item, this::part));
      json.name("numbered").value(list.numbered());
    } else {
      List<Part.Row> rows = ((Part.Table) part).rows();
      array("table", rows, row -> array(row.cells(), cell -> array(cell, this::span)));
    }
    json.endObject();
  }

  private void span(Span span) throws IOException {
    if (span instanceof Span.Words words) {
      json.value(words.text());
      return;
    }
    json.beginObject();
    if (span instanceof Span.Code code) {
      json.name("code").value(code.text());
    } else if (span instanceof Span.Formula formula) {
      json.name("formula").value(formula.tex());
    } else if (span instanceof Span.Styled styled) {
      json.name("style").value(styled.tag());
      array("content", styled.content(), this::span);
    } else if (span instanceof Span.Link link) {
      json.name("url").value(link.url());
      array("content", link.content(), this::span);
    } else {
      Span.Mention mention = (Span.Mention) span;
      json.name("mention").value(mention.javaType()).name("content");
      span(mention.content());
    }
    json.endObject();
  }

  private <T> void array(String key, List<T> items, Item<T> writer) throws IOException {
    json.name(key);
    array(items, writer);
  }

  private <T> void array(List<T> items, Item<T> writer) throws IOException {
    json.beginArray();
    for (T item : items) {
      writer.write(item);
    }
    json.endArray();
  }
}
