package dev.opdef.processor.markdown;

import dev.opdef.ir.definition.WorkedExample;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.ExampleModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shows examples, with what they are given and give. */
final class Examples {
  private static final Pattern VALUE = Pattern.compile("%[\\w$.-]+");

  /** Results, the arguments that a loop binds, and those of a block. */
  private static final Pattern DEFINITION =
      Pattern.compile("(?m)^\\h*%[%\\w$.:, -]*=|%[\\w$.-]+ =|^\\h*\\^[\\w$.-]+\\(.*\\):$");

  private Examples() {}

  static List<Part> parts(List<ExampleModel> examples) {
    List<Part> content = new ArrayList<>();
    String shown = null;
    for (ExampleModel example : examples) {
      if (!example.caption().isEmpty()) {
        content.add(new Part.Paragraph(Span.withCode(example.caption())));
      }
      String text = textOf(example);
      if (!text.equals(shown)) {
        shown = text;
        content.add(new Part.Listing("mlir", text));
      }
      example.numbers().ifPresent(numbers -> content.add(outcome(numbers, text)));
    }
    return content;
  }

  private static String textOf(ExampleModel example) {
    String options = PlainText.oneLine(example.options());
    String text = (options.isEmpty() ? "" : "// with " + options + "\n") + example.text();
    return example.becomes().isEmpty() ? text.stripTrailing() : change(text, example.becomes());
  }

  /** Returns the text of a listing that shows ops before and after. */
  static String change(String before, String after) {
    return before.stripTrailing() + "\n// becomes\n" + after.stripTrailing();
  }

  private static Part outcome(WorkedExample numbers, String text) {
    List<Span> spans = new ArrayList<>();
    if (numbers.given().isEmpty()) {
      spans.add(new Span.Words("This "));
    } else {
      spans.add(new Span.Words("Given "));
      spans.addAll(values(named(numbers.given(), text)));
      spans.add(new Span.Words(", this "));
    }
    if (numbers.isUndefined()) {
      spans.add(
          new Span.Words(
              numbers.given().isEmpty()
                  ? "is valid, but what it gives when run is undefined"
                  : "is undefined"));
    } else {
      spans.add(new Span.Words("gives "));
      spans.addAll(values(numbers.gives()));
    }
    spans.add(new Span.Words("."));
    return new Part.Paragraph(spans);
  }

  /** Names the given values, unless the text has other names that it does not seem to define. */
  private static List<String> named(List<String> given, String text) {
    Set<String> free = new LinkedHashSet<>(valuesIn(text));
    DEFINITION
        .matcher(text)
        .results()
        .forEach(found -> valuesIn(found.group()).forEach(free::remove));
    List<String> names = List.copyOf(free);
    return names.size() == given.size()
        ? IntStream.range(0, given.size())
            .mapToObj(i -> names.get(i) + " = " + given.get(i))
            .toList()
        : given;
  }

  private static List<String> valuesIn(String text) {
    return VALUE.matcher(text).results().map(MatchResult::group).toList();
  }

  private static List<Span> values(List<String> texts) {
    return Span.codes(texts.stream().map(PlainText::oneLine).toList());
  }
}
