package dev.opdef.processor.read;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.PassDef;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.definition.WorkedExample;
import dev.opdef.processor.model.ExampleModel;
import dev.opdef.processor.report.Mistake;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;

/** Reads the {@code @Example}s of a declaration. */
final class ExampleReader {
  private ExampleReader() {}

  static List<ExampleModel> read(Element element, Mirrors mirrors) {
    return Applied.on(element).stream()
        .filter(each -> each.is(Example.class))
        .map(each -> read(each, element, mirrors))
        .toList();
  }

  private static ExampleModel read(Applied example, Element element, Mirrors mirrors) {
    if (Applied.find(element, PassDef.class).isEmpty()) {
      refuseOptions(example, mirrors);
      if (!example.string("becomes").isEmpty()) {
        mirrors.error(
            Mistake.BAD_EXAMPLE,
            example.place("becomes"),
            "'becomes' is for the example of a rule or a pass; move this one to a @Rewrite method");
      }
    }
    return new ExampleModel(
        example.string("value"),
        example.string("caption"),
        numbers(example, element, mirrors),
        example.string("options"),
        example.string("becomes"));
  }

  /** Reports the options in an example of what is no pass. */
  static void refuseOptions(Applied example, Mirrors mirrors) {
    if (!example.string("options").isEmpty()) {
      mirrors.error(
          Mistake.BAD_EXAMPLE,
          example.place("options"),
          "only the example of a pass has 'options'; remove them");
    }
  }

  private static Optional<WorkedExample> numbers(
      Applied example, Element element, Mirrors mirrors) {
    WorkedExample numbers = new WorkedExample(example.strings("given"), example.strings("gives"));
    if (numbers.given().isEmpty() && numbers.gives().isEmpty()) {
      return Optional.empty();
    }
    if (Applied.find(element, Op.class).or(() -> Applied.find(element, Retired.class)).isEmpty()) {
      mirrors.error(
          Mistake.BAD_EXAMPLE,
          example.place(),
          "only an op's example can have 'given' and 'gives'; remove them");
    } else if (numbers.gives().isEmpty()) {
      mirrors.error(
          Mistake.BAD_EXAMPLE,
          example.place("given"),
          "the example is given values and expects none; state its results in 'gives'");
    } else if (numbers.gives().contains("undefined") && !numbers.isUndefined()) {
      mirrors.error(
          Mistake.BAD_EXAMPLE,
          example.place("gives"),
          "an example is undefined as a whole; write gives = \"undefined\"");
    }
    return Optional.of(numbers);
  }
}
